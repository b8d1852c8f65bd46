"""A language's words: loading, grammar, a user's overlay, the sandbox and the checks."""
