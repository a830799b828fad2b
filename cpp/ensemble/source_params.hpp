#pragma once

#include "support/params.hpp"

namespace eigennote {

/// The post-processing of the timbre network: which sources play, and which plays each note.
/// Weights, bonuses and costs are in natural-log likelihood. A class's fraction is its part of the
/// weighted notes.
struct SourceParams {
  static constexpr auto kStage = "sources";

  // Which instrument classes are present (ensemble/).

  /// Iterations of expectation-maximisation for the class fractions. One gives a plain mean.
  RULE_PARAM(int, kClassMixtureIterations, 15, 1);
  PARAM(float, kMinClassFraction, 0.1F);
  /// A monophonic instrument has few notes compared with a band's chords.
  RULE_PARAM(float, kMinMonophonicFractionWithDrums, 0.06F, 0.1F);
  /// A class is also present if it has `kMinSegmentFraction` of any one segment.
  RULE(kDetectClassesBySegment);
  PARAM(float, kMinSegmentFraction, 0.35F);
  PARAM(double, kSegmentSeconds, 20);
  PARAM(int, kMinSegmentNoteCount, 30);
  /// A keyboard and a guitar whose mean embeddings exceed this cosine similarity are one source.
  RULE_PARAM(float, kSameSourceCosine, 0.92F, 2);

  /// A track's voiced fraction counts the steps above this probability, in its best segment.
  PARAM(float, kConfidentStepProbability, 0.5F);
  /// A voice or a bass with this class fraction is supported by the timbre network.
  PARAM(float, kMinSupportingFraction, 0.04F);
  // The voiced fraction that shows a voice: in general, and when it is supported or was requested.
  PARAM(float, kMinVoiceVoicedFraction, 0.3F);
  RULE_PARAM(float, kMinSupportedVoiceVoicedFraction, 0.06F, 0.3F);
  /// The voiced fraction that shows a bass, which must also be supported.
  PARAM(float, kMinBassVoicedFraction, 0.3F);
  /// Low guitar and piano notes resemble a bass, so outside a band it needs this class fraction.
  RULE_PARAM(float, kMinBassFractionOutsideBand, 0.2F, 0.04F);

  /// There are n monophonic sources if n notes overlap for this fraction of the active time.
  RULE_PARAM(double, kMinTuttiFraction, 0.15, 1);
  /// A time is active if the probabilities of its notes sum to more than this.
  PARAM(float, kMinActivePolyphony, 0.3F);

  /// A requested instrument whose class was not detected needs this fraction of in-range notes.
  RULE_PARAM(float, kMinRequestedFraction, 0.06F, 0);
  /// A requested monophonic instrument needs this fraction to take a detected source.
  RULE_PARAM(float, kMinRequestedMonophonicFraction, 0.02F, 0);
  /// A double bass is as often plucked as bowed, so it takes a detected bass source.
  RULE(kMatchDoubleBassToBass);
  /// Removes detected sources whose notes the requested monophonic instruments can cover.
  RULE(kRemoveRedundantSources);

  // The tracked voice and bass (sources/).

  /// A single source gets the note decoder's notes, which are more accurate than an f0 track's.
  RULE(kBypassTrackingForSolo);
  /// A note belongs to a track that has its pitch for this fraction of it.
  PARAM(float, kMinTrackAgreement, 0.4F);
  /// A note whose posterior for the track's class exceeds this fills the track's unvoiced steps.
  RULE_PARAM(float, kMinGapFillPosterior, 0.8F, 1);

  // The assignment of the other notes (assignment/).

  /// Iterations that alternate between fitting each source's timbre and reassigning the notes.
  RULE_PARAM(int, kMaxAssignmentIterations, 3, 0);
  RULE_PARAM(float, kClassWeight, 2, 0);
  /// Floors on probabilities, so that one confident error cannot outweigh all other evidence.
  PARAM(float, kMinClassProbability, 0.02F);
  PARAM(float, kMinEvidenceProbability, 0.04F);
  /// The strength of the initialisations that split one class's notes by a feature.
  RULE_PARAM(float, kFeatureSplitWeight, 4, 0);
  /// The bonus for a note's previous source when the search restarts after relabelling.
  RULE_PARAM(float, kRelabelBonus, 3, 0);
  RULE_PARAM(float, kPetWeight, 0.3F, 0);
  PARAM(int, kPetIterations, 12);

  // A source's timbre model.
  RULE_PARAM(float, kEmbeddingWeight, 3, 0);
  RULE_PARAM(float, kSpectralShapeWeight, 0.7F, 0);
  /// The typical error in a partial's log-amplitude.
  PARAM(float, kSpectralShapeScale, 0.6F);
  /// The weight of pitch, level, sustain and pitch variation.
  RULE_PARAM(float, kTraitWeight, 1, 0);
  /// The weight of a note at another pitch in a pitch's spectral shape. It halves at
  /// `kNeighbourPitchRadiusSemitones`.
  RULE_PARAM(float, kNeighbourPitchWeight, 0.3F, 0);
  PARAM(float, kNeighbourPitchRadiusSemitones, 3);
  RULE(kUsePan);
  PARAM(float, kPanWeight, 2);
  /// Other notes' partials perturb even a panned note this much. Reverberation adds far more.
  PARAM(float, kMinPanSpread, 0.1F);
  /// The weight of a note's measured partials against its source's, in the prior for stems.
  RULE_PARAM(float, kMeasuredPartialsWeight, 0.6F, 0);

  // Voice leading.
  RULE_PARAM(double, kOverlapCostPerSecond, 14, 0);
  PARAM(double, kFreeOverlapSeconds, 0.1);
  RULE_PARAM(double, kLeapCostPerSemitone, 0.06, 0);
  /// A wider leap costs the same as this one.
  PARAM(int, kMaxLeapSemitones, 14);
  /// Lets the search discard a note that fits no source.
  RULE(kDiscardUnassignableNotes);
  PARAM(double, kDiscardCost, 0.3);
  PARAM(double, kDiscardCostPerSecond, 7);
  /// The beam drops paths that are this far behind the best.
  PARAM(float, kBeamThreshold, 7);
  RULE(kTrimMonophonicOverlaps);

  // Unisons.
  RULE(kDetectUnisons);
  /// A longer gap in a part is a rest.
  PARAM(double, kMaxUnisonGapSeconds, 2.5);
  /// The tolerance on overlap between the unison and the notes around the gap.
  PARAM(double, kUnisonOverlapSeconds, 0.1);
  /// A shorter note is more likely a false detection.
  PARAM(double, kMinUnisonSeconds, 0.15);
  PARAM(int, kMaxUnisonLeapSemitones, 7);
  /// Most gaps are missed notes, so the log-likelihood ratio of the second source to the first must
  /// exceed this, unless both together improve the fit by `kDecisiveUnisonGain`.
  PARAM(float, kMinUnisonLogRatio, -2);
  PARAM(float, kDecisiveUnisonGain, 1);
  RULE(kExtendNotesUnderRestrikes);

  // Identifying the instrument.

  /// An instrument's typical pitch and its spread, as fractions of its range.
  PARAM(float, kTypicalRangePosition, 0.45F);
  PARAM(float, kTypicalRangeSpread, 0.22F);
  RULE_PARAM(float, kEigeninstrumentWeight, 2, 0);
  RULE_PARAM(float, kRareInstrumentCost, 1, 0);
  /// The weight of the timbre network's probability for an instrument's program.
  RULE_PARAM(float, kProgramWeight, 1, 0);
  PARAM(float, kMinProgramProbability, 0.003F);
  /// Decisive, unless no instrument of the source's class exists.
  RULE_PARAM(float, kWrongClassCost, 100, 0);

  // Roles.

  /// A monophonic source can be the melody above this mean pitch (C3).
  PARAM(double, kMinMelodyPitch, 48);
  /// It can be the bass up to this one (middle C).
  PARAM(double, kMaxBassPitch, 60);
  /// The voice is the melody, and the bass instrument the bass, regardless of pitch.
  RULE(kAssignRolesByClass);
  /// Within chords, bass notes are at most this pitch (G3), and melody notes are above it.
  PARAM(int, kOuterVoiceSplitPitch, 55);
  /// Notes that start within this are one chord.
  PARAM(double, kChordSeconds, 0.05);
  /// A note no longer hides a new note during the last this much before its release.
  RULE_PARAM(double, kReleaseMarginSeconds, 0.15, 0);

  // Notes whose sources are specified.

  /// A detected note duplicates the specified notes if they cover this fraction of it.
  PARAM(double, kMinDuplicateOverlap, 0.3);
  /// Specified notes that cover this fraction of an f0 track are that source.
  RULE_PARAM(double, kMinTrackCoverage, 0.5, 1e9);
  /// Unspecified notes below this fraction of the total duration are false detections.
  RULE_PARAM(double, kMinUnspecifiedFraction, 0.2, 0);
};

}  // namespace eigennote
