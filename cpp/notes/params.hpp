#pragma once

#include "support/params.hpp"

namespace eigennote {

/// The post-processing of the notes stage. The base thresholds, `NoteThresholds`, are trained with
/// each decoder and stored in its file. A pitch index counts from A0.
struct NoteParams {
  static constexpr auto kStage = "notes";

  // Onset thresholds. Each scale multiplies the base threshold.

  /// For piano notes below kBassPitchIndexEnd, whose partials are barely resolved.
  RULE_PARAM(float, kBassPianoThresholdScale, 0.75F, 1);
  /// G2.
  PARAM(int, kBassPitchIndexEnd, 22);
  PARAM(float, kMinBassPianoProbability, 0.8F);
  /// For other notes below kKickPitchIndexEnd, which may be a ringing kick drum.
  RULE_PARAM(float, kKickThresholdScale, 1.2F, 1);
  /// C♯2.
  PARAM(int, kKickPitchIndexEnd, 16);
  /// For a bowed or blown note that may be the second partial of a simultaneous onset.
  RULE_PARAM(float, kOctavePartialThresholdScale, 1.4F, 1);
  /// The onset probability an octave below from which that scale applies.
  PARAM(float, kMinOctaveRootProbability, 0.95F);
  /// For a voice with no recent singing, since a short syllable may be speech.
  RULE_PARAM(float, kSpeechThresholdScale, 1.25F, 1);
  /// For a new sung pitch during singing.
  RULE_PARAM(float, kSingingThresholdScale, 0.35F, 1);
  /// For a repeated sung pitch during singing.
  RULE_PARAM(float, kSingingRepeatThresholdScale, 0.8F, 1);
  /// For a new sung pitch in live mode, where speech and singing look alike at the onset.
  RULE_PARAM(float, kLiveSungThresholdScale, 0.7F, 1);
  /// A frame counts as sung if some pitch's frame probability × P(sung) exceeds this.
  PARAM(float, kMinSungFrameProbability, 0.95F);
  /// The singing level is 1 when this many frames of the last six seconds are sung.
  PARAM(float, kFullSingingFrames, 40);

  // Note starts.

  /// The start of a bowed or blown note is the centroid of its full, slow attack.
  RULE(kTimeSlowAttacks);
  /// Caps the weight of each frame in such an attack's tail. More belongs to the next note.
  PARAM(float, kMaxAttackTailProbability, 0.5F);
  /// An onset this soon after the start of a note of the same pitch is ignored.
  RULE_PARAM(double, kMinRepeatSeconds, 0.05, 0);
  /// The same for a sung note, where a voiced consonant and its vowel each look like an onset.
  RULE_PARAM(double, kMinSyllableSeconds, 0.125, 0.05);
  /// A pitch that stays above the swell threshold starts a note even without an onset.
  RULE(kDetectSwells);
  /// Below this pitch index (E2), a swell is taken for hum.
  RULE_PARAM(int, kMinSwellPitchIndex, 19, 0);
  /// A swell an octave above an active note is taken for its second partial.
  RULE(kRejectOctaveSwells);
  /// A swell a semitone from a sung note is taken for that note's drift.
  RULE(kRejectSungDriftSwells);

  // Note ends.

  /// Scales the frame threshold of an active sung, bowed or blown note.
  RULE_PARAM(float, kSustainedFrameThresholdScale, 0.5F, 1);
  /// The key is released when its key-down probability falls below this × the frame probability.
  RULE_PARAM(float, kMinKeyDownRatio, 0.62F, 0);
  /// The delay from a key's release until its damper reaches the string.
  RULE_PARAM(double, kDamperSeconds, 0.015, 0);
  /// A lone low tone soon looks like hum to the decoder. It continues while its power is steady.
  RULE(kHoldLoneLowTone);
  /// C2.
  PARAM(int, kLoneLowTonePitchIndexEnd, 15);
  /// Power is steady within this ratio of the note's initial power, about 1.5 dB.
  PARAM(float, kSteadyPowerRatio, 1.4F);
  /// A note that starts within kMinNoteSeconds of the end of the audio is an artefact of the cut.
  RULE(kDropTruncatedNotes);

  // Singing.

  /// Probability that a singer splits between adjacent semitones goes to the stronger one.
  RULE(kMergeSungSemitones);
  /// A semitone with a higher mean frame probability is a second singer's, and is not merged.
  PARAM(float, kSecondSingerProbability, 0.6F);
  /// A semitone gains at most this multiple of its own frame probability.
  PARAM(float, kMaxMergeRatio, 2);
  /// A sung note continues while it drifts to an adjacent semitone that has no note.
  RULE(kFollowSungDrift);
  /// A pending sung note moves to an adjacent semitone with more accumulated probability.
  RULE(kReassignSungPitch);
  /// A semitone step within kMaxScoopSeconds of a sung note's start is a scoop into one note.
  RULE(kMergeScoops);
  PARAM(double, kMaxScoopSeconds, 0.2);
  /// If both onsets reach this probability, they are two notes and not a scoop.
  PARAM(float, kMinDistinctOnsetProbability, 0.6F);
  /// A pending note that ends this soon is a glide towards another note, and is dropped.
  RULE_PARAM(double, kMaxGlideSeconds, 0.09, 0);
  /// A finished live sung note moves to the semitone nearest its measured pitch.
  RULE(kSnapLiveSungPitch);

  // Live mode, where a weak or sung onset starts a pending note that later frames must confirm.

  /// An onset crosses its threshold this many frames before its peak.
  RULE_PARAM(double, kLiveOnsetLeadFrames, 0.7, 0);
  /// An onset that reaches this fraction of its threshold starts a pending note.
  RULE_PARAM(float, kPendingThresholdScale, 0.5F, 1);
  /// A non-piano onset needs this multiple of its threshold to skip confirmation.
  RULE_PARAM(float, kImmediateThresholdScale, 1.5F, 1);
  /// Below this pitch index (E2), a weak non-piano onset is ignored: a kick would be confirmed.
  RULE_PARAM(int, kLiveKickPitchIndexEnd, 19, 0);
  /// A pending note is confirmed by kMinConfirmFrames frames above kConfirmProbability.
  PARAM(float, kConfirmProbability, 0.8F);
  PARAM(float, kMinConfirmFrames, 3);
  /// The same for a voice with no recent singing. It is longer than a spoken syllable.
  RULE_PARAM(float, kMinSpeechConfirmFrames, 8, 0);
  /// A sung note's pitch is chosen once one semitone's frame probabilities sum to more than this.
  PARAM(float, kMinSungPitchWeight, 3);

  // Rejection by measured pitch.

  /// A quiet, steady note at a mains frequency is dropped.
  RULE(kRejectMainsHum);
  /// B2, the pitch nearest 120 Hz.
  PARAM(int, kMaxHumPitch, 47);
  PARAM(double, kHumToleranceCents, 12);
  /// −34 dBFS.
  PARAM(float, kMaxHumAmplitude, 0.02F);
  /// A note whose amplitude falls to this ratio in 0.14 s is a decaying string.
  PARAM(float, kMinHumSustainRatio, 0.7F);
  /// Also drops a note whose fundamental was already present at a mains frequency before its onset.
  RULE(kRejectPreexistingHum);
  PARAM(float, kMaxPreexistingHumConfidence, 0.9F);
  PARAM(float, kMaxHumAmplitudeChange, 0.1F);
  /// A sharper top note is a partial above the pitch range. A piano's top note can be this sharp.
  RULE_PARAM(float, kMaxTopPitchCents, 70, 1200);

  // Tuning, velocity and bends.

  /// A recording's tuning offset up to this size is within the estimator's error, and counts as 0.
  RULE_PARAM(float, kMaxInTuneCents, 2, 0);
  /// How far a note's strength moves towards the weighted mean of recent notes.
  RULE_PARAM(float, kVelocitySmoothing, 0.45F, 0);
  /// A larger difference between two notes is an accent, and is not smoothed.
  PARAM(float, kMaxSmoothingDb, 6);
  /// A note has a bend only if its central 75% of pitch values span this much.
  RULE_PARAM(float, kMinBendRangeCents, 22, 0);
  /// A note that is more likely than this to be a piano's has no bend.
  RULE_PARAM(float, kMaxBendPianoProbability, 0.2F, 1);
  /// The gain of the filter that restores the vibrato depth that the long window smooths away.
  RULE_PARAM(float, kBendSharpening, 0.55F, 0);
};

}  // namespace eigennote
