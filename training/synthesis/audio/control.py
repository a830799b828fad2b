"""The time grid of control curves, such as pitch and gain."""

from training.core import RATE

# Audio samples per control point.
CONTROL_SAMPLES = 64
CONTROL_RATE = RATE / CONTROL_SAMPLES


def get_control_slice(start_seconds: float, end_seconds: float) -> slice:
    """Returns the slice of a control curve between two times, clamped at zero."""
    return slice(max(0, int(start_seconds * CONTROL_RATE)), max(0, int(end_seconds * CONTROL_RATE)))


def velocity_to_db(velocity: float) -> float:
    """Converts a MIDI velocity to a level in dB, which is 0 at velocity 85."""
    return (velocity - 85) / 2
