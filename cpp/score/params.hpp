#pragma once

#include "support/params.hpp"

namespace eigennote::score {

/// The thresholds and rules around the score's learned models: the networks for hands, note lengths
/// and spelling, and the rhythm prior. Costs are negative log probabilities unless stated.
struct ScoreParams {
  static constexpr auto kStage = "score";

  // Hands

  /// The widest interval that one hand spans at no cost: a tenth.
  PARAM(int, kMaxHandSpanSemitones, 16);
  /// The cost of each semitone beyond `kMaxHandSpanSemitones`.
  RULE_PARAM(float, kHandSpanCostPerSemitone, 1, 0);
  /// Splits a fast run of bare octaves between the hands. The training scores have too few such
  /// runs for the network to learn this.
  RULE(kSplitOctaveRuns);
  /// The maximum mean inter-onset interval of such a run.
  PARAM(double, kMaxOctaveRunStepSeconds, 0.2);

  // Ornaments

  /// Writes a fast alternation of two adjacent pitches as a trill or a mordent.
  RULE(kDetectOrnaments);
  /// The maximum mean inter-onset interval of a trill, in seconds and in beats.
  PARAM(double, kMaxTrillStepSeconds, 0.115);
  PARAM(double, kMaxTrillStepBeats, 0.19);
  /// The same for an ornament of fewer than `kMinTrillNoteCount` notes.
  PARAM(double, kMaxMordentStepSeconds, 0.09);
  PARAM(int, kMinTrillNoteCount, 5);
  /// Writes a fast rising arpeggio whose notes are sustained as a rolled chord.
  RULE(kDetectRolledChords);
  /// The minimum time from a roll's first onset to its last. A smaller spread is timing error.
  PARAM(double, kMinRollSpreadSeconds, 0.09);
  /// The maximum inter-onset interval within a roll. A slower arpeggio is written out.
  PARAM(double, kMaxRollStepSeconds, 0.1);
  PARAM(double, kMaxRollStepBeats, 0.15);
  /// The minimum time between a roll and the onsets before and after it.
  PARAM(double, kMinRollIsolationSeconds, 0.13);

  // Lead sheets

  /// Takes the sung line from a mix whose sources were not separated, in place of its top line.
  RULE(kExtractSinger);
  /// The usual range of a singer: C3 to G5.
  PARAM(int, kMinSungPitch, 48);
  PARAM(int, kMaxSungPitch, 79);
  /// A mix has a singer if more than this fraction of the notes in that range bend, or are at least
  /// `kMinInflectionCents` off pitch.
  PARAM(double, kMinInflectedFraction, 0.1);
  /// The same where the mix was classified as a piano, since a piano's tuning is uneven too.
  PARAM(double, kMinPianoInflectedFraction, 0.2);
  PARAM(double, kMinInflectionCents, 15);
  /// A bend is one unit of evidence that a note is sung. So is each of these amounts of mistuning
  /// (up to `kMaxEvidenceCents`) and of velocity above the median.
  PARAM(double, kCentsPerEvidence, 20);
  PARAM(double, kMaxEvidenceCents, 30);
  PARAM(double, kVelocityPerEvidence, 8);
  /// A note loses one unit for this distance from the range, and for each second beyond a syllable.
  PARAM(double, kSemitonesPerEvidence, 2);
  PARAM(double, kTypicalMaxSyllableSeconds, 0.6);

  /// In a lead sheet, merges a singer's scoops and falls into the notes that they decorate.
  RULE(kMergeScoops);
  /// The maximum duration of a scoop or fall whose pitch is outside the key, and inside it.
  PARAM(double, kMaxChromaticScoopSeconds, 0.2);
  PARAM(double, kMaxDiatonicScoopSeconds, 0.09);
  /// The maximum silence between a scoop and its principal note.
  PARAM(double, kMaxScoopGapSeconds, 0.05);

  // Onset clustering

  /// Clusters the onsets of a strum or a loose ensemble entry before quantisation.
  RULE(kClusterSpreadChords);
  PARAM(double, kMaxChordSpreadSeconds, 0.17);
  /// The minimum time between a spread chord and its neighbours, as a multiple of its spread.
  PARAM(double, kMinChordIsolationRatio, 1.2);
  /// The cost of merging two clusters into one chord. About 1 chord in 20 needs it.
  PARAM(double, kSpreadChordCost, 3);
  /// The cost of each grace note, and the mean of its exponentially distributed lead time.
  PARAM(double, kGraceNoteCost, 4.5);
  PARAM(double, kMeanGraceLeadSeconds, 0.035);

  // Quantisation

  /// Gives a source of mixed family the timing precision of sustained instruments if four fifths of
  /// its notes are longer than this, which is the only evidence of slow attacks.
  RULE_PARAM(double, kMinSustainedNoteSeconds, 0.3, 1e9);
  /// The beam search keeps at most `kBeamWidth` states, within `kBeamCost` of the best.
  PARAM(float, kBeamCost, 14);
  PARAM(int, kBeamWidth, 24);
  /// The sigma of an onset's offset from its grid position is the sum of a multiple of the
  /// instrument's jitter and, for rubato within the beat, a fraction of the beat.
  PARAM(double, kOffsetSigmaPerJitter, 1.5);
  PARAM(double, kOffsetSigmaBeats, 0.05);
  /// The sigma of an inter-onset interval, as a fraction of that interval.
  PARAM(double, kIntervalSigmaFraction, 0.2);
  /// Of the Student's t distribution of timing errors, whose heavy tails allow for hesitations.
  PARAM(double, kDegreesOfFreedom, 4);
  /// Grid positions are candidates within this many offset sigmas of an onset.
  PARAM(double, kSearchRadiusSigmas, 2.5);
  /// The weight of agreement with the other tracks' timing. It is below 1 because their errors are
  /// correlated with the track's own.
  RULE_PARAM(double, kEnsembleWeight, 0.4, 0);
  /// The weight of the squared absolute offset. Without it, a whole run could shift off its beats
  /// for the cost of one timing error.
  RULE_PARAM(double, kAbsoluteOffsetWeight, 0.25, 0);
  /// Scales each instrument's `TimingPrecision::tupletCost`.
  RULE_PARAM(double, kTupletCostScale, 1, 0);
  /// Also decodes with every sigma scaled by `kPreciseSigmaScale`, as for playing to a click. That
  /// resolves a lone triplet among sixteenths.
  RULE(kTestPreciseTiming);
  PARAM(double, kPreciseSigmaScale, 0.4);
  /// The cost per onset by which precise timing must win, since fine grids fit any playing.
  PARAM(double, kPreciseMarginPerOnset, 0.1);
  /// For instruments with a tuplet cost, seeds the precise decoding from a pass at
  /// `kLiteralSigmaScale`, since their wide sigmas can hide a rare rhythm however often it recurs.
  RULE(kSeedFromLiteralTiming);
  PARAM(double, kLiteralSigmaScale, 0.22);
  /// The weight that each observed transition adds to its row of the prior, which sums to 1. It
  /// makes a repeated figure quantise the same way each time.
  RULE_PARAM(float, kPriorAdaptationWeight, 0.25F, 0);

  // Note lengths and voices

  /// The readability costs of a note held past the next onset, of splitting a chord between two
  /// voices, and of a tie.
  RULE_PARAM(float, kHeldNoteCost, 1, 0);
  RULE_PARAM(float, kVoiceSplitCost, 0.7F, 0);
  RULE_PARAM(float, kTieCost, 1, 0);
  /// The extra cost of a held note shorter than a beat, which is usually only legato overlap.
  RULE_PARAM(float, kShortHeldNoteCost, 2.5F, 0);
  /// The cost of starting a rest more than `kEarlyRestToleranceBeats` before the note's release.
  RULE_PARAM(float, kEarlyRestCostPerBeat, 8, 0);
  PARAM(double, kEarlyRestToleranceBeats, 0.4);
  /// Marks notes as staccato that are short in seconds and as a fraction of their written length.
  RULE(kDetectStaccato);
  PARAM(double, kMaxStaccatoSeconds, 0.2);
  PARAM(double, kMaxStaccatoFraction, 0.45);
  /// The minimum written length of a staccato note. In a faster run, articulation is inaudible.
  PARAM(double, kMinStaccatoWrittenSeconds, 0.2);

  // Chord symbols and charts

  /// Above this mean rate, chord symbols are hidden by default in music without drums.
  PARAM(double, kMaxChordsPerBar, 1.75);
  /// The highest fret that the search for the easiest capo considers.
  PARAM(int, kMaxAutoCapoFret, 7);
  /// A beat of a barre chord costs 1, and this much more for each fret of its position.
  PARAM(double, kBarreCostPerFret, 0.05);
  /// The cost per beat of using a capo at all, and of each of its frets.
  PARAM(double, kCapoCost, 0.1);
  PARAM(double, kCapoCostPerFret, 0.02);

  // Tunings

  /// Up to this fraction of notes may be outside an instrument's range, as transcription errors.
  PARAM(double, kMaxOutOfRangeFraction, 0.03);

  // Spelling

  /// Double sharps and flats are hard to read, so they need odds of about 20 to 1.
  RULE_PARAM(float, kDoubleAccidentalCost, 3, 0);
};

}  // namespace eigennote::score
