package org.sietch.kernel.hook;

import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;

/** A cancellable power that is about to take effect for a seat. */
public record PowerUse(Power power, Seat beneficiary, Text announcement) {}
