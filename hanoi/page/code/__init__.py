"""The Code tab: a debugger that opens at any step, because it works out where a program is without running it."""
