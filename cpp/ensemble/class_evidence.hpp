#pragma once

#include <initializer_list>

#include "pet/eigeninstruments.hpp"
#include "timbre/timbre_network.hpp"

// Statistics of the timbre network's predictions over a whole recording.
namespace eigennote {

/// A note's class probabilities, given its `prediction` and the recording's class fractions.
ClassDistribution computeClassPosterior(const ClassDistribution& prediction,
                                        const ClassDistribution& fractions);

/// The fraction of the weighted notes that each class plays, by expectation-maximisation. Unlike a
/// mean, it drives to zero a class that has only a small probability on many notes.
ClassDistribution estimateClassFractions(const ClassifiedNotes& classified);

/// For each class, the larger of its overall fraction and its rescaled fraction in its best
/// segment, so that one threshold also detects an instrument that plays only briefly.
ClassDistribution computeClassProminence(const ClassifiedNotes& classified);

/// Whether the mean embeddings of two classes are so close that they are one instrument.
bool haveSameTimbre(const ClassifiedNotes& classified, InstrumentClass first,
                    InstrumentClass second);

/// The number of monophonic sources needed to play the notes of `classes`. It is at least 1.
int estimatePolyphony(const ClassifiedNotes& classified,
                      std::initializer_list<InstrumentClass> classes);

/// The fraction of the weighted notes that are in the range of `type` and, by the network's
/// prediction alone, of `instrumentClass`.
float computeInRangeFraction(const ClassifiedNotes& classified, InstrumentClass instrumentClass,
                             const InstrumentType& type);

}  // namespace eigennote
