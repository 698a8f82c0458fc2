"""The `seqsent` command: parse arguments, call, print."""
