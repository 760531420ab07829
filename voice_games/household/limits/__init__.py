"""When play has to end: a parent's limits, a spoken wind-down, the time used and the clock."""
