"""Themes: the things that reviews complain of, praise and ask for, however they are worded."""
