"""The journal's tables in each format. The file's `user_version` says which it has."""

APPLICATION_ID = int.from_bytes(b"Divn")

# Each item takes the schema one version further. Add to the end, and never edit one that has
# been released; then put a sample of the new version in tests/data/.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE readings (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            date TEXT NOT NULL,
            question TEXT NOT NULL,
            spread TEXT NOT NULL,
            spread_name TEXT NOT NULL,
            lang TEXT NOT NULL,
            topic TEXT NOT NULL,
            answer TEXT NOT NULL,
            text TEXT NOT NULL,
            outcome TEXT CHECK (outcome IN ('yes', 'no')),
            snapshot BLOB NOT NULL
        )""",
        "CREATE INDEX readings_by_date ON readings (date)",
        """CREATE TABLE notes (
            id INTEGER PRIMARY KEY,
            reading INTEGER NOT NULL REFERENCES readings ON DELETE CASCADE,
            date TEXT NOT NULL,
            text TEXT NOT NULL
        )""",
    ),
    (
        # The outcome `partly` is a flag, with `outcome` null. Widening that column's CHECK would
        # mean copying every reading, with twice the disk space and other writers locked out.
        "ALTER TABLE readings ADD COLUMN partly INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE readings ADD COLUMN subject TEXT",
        "ALTER TABLE readings ADD COLUMN daily INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX readings_for_counts ON readings (lang, answer, outcome, partly)",
        "CREATE INDEX notes_by_reading ON notes (reading)",
    ),
]

# Reading never migrates, since the file may be read-only. A temporary view, which hides the table
# of the same name, makes each older format look like the latest.
READ_AS_LATEST = {
    0: (  # an empty file, as a kill during the very first save leaves
        """CREATE TEMP TABLE readings (id, date, question, spread, spread_name, lang, topic, answer,
            text, outcome, snapshot, partly, subject, daily)""",
        "CREATE TEMP TABLE notes (id, reading, date, text)",
    ),
    1: (
        """CREATE TEMP VIEW readings AS
            SELECT id, date, question, spread, spread_name, lang, topic, answer, text, outcome,
                snapshot, 0 AS partly, NULL AS subject, 0 AS daily
            FROM main.readings""",
    ),
}
