# Problems that any game's level file can have. The value is the cause, and .help says what to do.
# Words in backticks are typed in the file as they stand. Most names arrive in backticks already.

## Suggestions, which other messages take as $suggestion

suggest-nearest = did you mean { $word }?
suggest-half-width = it has full-width letters; did you mean { $word }?
suggest-nothing = there is none to choose from here
suggest-all = the choices are { $choices }
suggest-some = the choices include { $choices }

## The file

level-file-too-large = the file is larger than the limit of { $megabytes } MB
level-not-utf8 = this is not UTF-8 text
    .help = save the file as UTF-8
level-file-empty = the file is empty
    .help = the smallest level is {"{"}"game": "flappy"{"}"}
level-pack-too-large = this pack has more than the limit of { $limit } levels
    .help = split it into several files
level-not-an-object = a level must be an object in {"{ }"}
    .help = a file holds one level, or an object of levels keyed by id
file-is-empty = the file is empty
file-version-too-new = this file is in format version { $version }, newer than this game's { $known }
    .help = update Pentacade to open it
override-unknown-key = the level has no key { $key }; { $suggestion }
override-past-the-end = { $key } is past the end of its list, which has { $count } and counts from 0
override-refused = { $id } cannot have that value: { $cause }
level-version-too-new = this level is in format version { $version }, newer than this game's { $known }
    .help = update Pentacade to open it
level-too-large = with its preset and map, the level is larger than the limit of { $megabytes } MB

## JSON syntax. $reason is the parser's own words.

json-invalid = this is not valid JSON: { $reason }
    .help = check the brackets, quotes and commas just before this
json-expected-comma = this is not valid JSON: expected comma
    .help = put a `,` between the two values
json-unterminated-object = this is not valid JSON: unterminated object
    .help = add the missing `{"}"}`; the file may have been cut off
json-unterminated-array = this is not valid JSON: unterminated array
    .help = add the missing `]`; the file may have been cut off
json-unexpected-word = this is not valid JSON: unexpected word
    .help = put text in double quotes
json-bad-string = this is not valid JSON: { $reason }
    .help = close each string with `"`, and write a backslash as `\\`
json-too-deep = this is not valid JSON: { $reason }
    .help = lists and objects may nest 512 deep

## A character, $found, that looks like JSON's punctuation, $plain

json-full-width-comma = this is a full-width comma ({ $found })
    .help = type a plain `{ $plain }` in its place
json-list-comma = this is a list comma ({ $found })
    .help = type a plain `{ $plain }` in its place
json-full-width-colon = this is a full-width colon ({ $found })
    .help = type a plain `{ $plain }` in its place
json-typographic-quote = this is a typographic quotation mark ({ $found })
    .help = type a plain `{ $plain }` in its place
json-typographic-dash = this is a typographic dash ({ $found })
    .help = type a plain `{ $plain }` in its place
json-full-width-bracket = this is a full-width bracket ({ $found })
    .help = type a plain `{ $plain }` in its place
json-full-width-character = this is a full-width character ({ $found })
    .help = type a plain `{ $plain }` in its place

## The level's game and map

level-unknown-game = there is no game called { $name }
    .help = { $suggestion }
level-game-key-misspelled = the level does not say which game it is for
    .help = did you mean `{ $key }`?
level-game-missing = the level does not say which game it is for
    .help = add a `game` key; { $choices }
level-unknown-map = there is no map called { $name }, built in or in `maps` beside the level
    .help = { $suggestion }

## Keys. $meaning is the schema's description of the key.

level-key-missing = `{ $key }` is missing
level-key-missing-explained = `{ $key }` is missing
    .help = add it: { $meaning }
level-key-repeated = the key { $key } is repeated
    .help = keep only one of the two
level-key-unknown = the key { $key } is unknown and has no effect
    .help = { $suggestion }
level-key-misplaced = the key { $key } is unknown and has no effect
    .help = move it into { $group }

## Values. $name is the key, and $found is what is written there, or one of the first two.

level-found-list = a list
level-found-object = an object
level-expected-object = { $name } must be an object in {"{ }"}, not { $found }
level-expected-list = { $name } must be a list in [ ], not { $found }
level-expected-boolean = { $name } must be `true` or `false`, not { $found }
level-expected-text = { $name } must be text in double quotes, not { $found }
level-expected-number = { $name } must be a number from { $min } to { $max }, not { $found }
level-expected-whole-number = { $name } must be a whole number from { $min } to { $max }, not { $found }
level-too-few-items =
    { $least ->
        [one] { $name } must be { $least } item long (it has { $count }), not { $found }
       *[other] { $name } must be { $least } items long (it has { $count }), not { $found }
    }
level-too-many-items = { $name } must be within the limit of { $limit } items (it has { $count }), not { $found }
level-too-many-entries = { $name } must be within the limit of { $limit } entries (it has { $count }), not { $found }
level-too-many-characters =
    { $limit ->
        [one] { $name } must be within the limit of { $limit } character (it has { $count }), not { $found }
       *[other] { $name } must be within the limit of { $limit } characters (it has { $count }), not { $found }
    }
# $cause is one of the above, and $meaning is the schema's description of the key.
level-mismatch-explained = { $cause }
    .help = it means: { $meaning }
level-value-unknown = { $value } is not a known value of { $name }
    .help = { $suggestion }

## Removing an entry of a table with `null`

level-null-unused = `null` has no effect here, so the default of { $key } is used
    .help = give it a value, or leave the key out; `null` only removes an entry of a table
level-nothing-to-remove = this `null` has no effect: `{ $table }` has no { $name } to remove
    .help = { $suggestion }
level-needs-removed = { $name } is removed from `{ $table }`, but { $path } still needs it
    .help = keep it, or change or remove what needs it too
level-preset-needs-removed = { $name } is removed from `{ $table }`, but the preset's { $path } still needs it
    .help = keep it, or change or remove what needs it too

## Conditions

level-unknown-subject = `{ $event }` is never about { $name } in this level
    .help = { $suggestion }
level-condition-already-met = this condition is met before the level starts
    .help = set `finished` to 0
level-condition-short-supply = this condition needs { $needed } but the level has only { $supply }
    .help = lower `value`, or add more to the level

## Stars

level-stars-unused = `starScores` is never used, because this level can be won and a win has its own stars
    .help = remove it, or make the level endless
level-stars-too-few = the third star has no score, so it cannot be earned
    .help = give three scores
level-stars-out-of-order = this star takes a lower score than the one before
    .help = give the lowest score first
level-star-out-of-reach = this star cannot be earned: no run of this level can score more than { $top }
    .help = lower the score, or add more to score from

## What came along when the level was copied

json-markdown-fence = this is a Markdown code fence, which was copied along with the level
    .help = keep only the level, from its first `{"{"}` to its last `{"}"}`, and delete the fences and any text round them
json-text-before = there is text before the level
    .help = delete all that comes before the level's first `{"{"}`, or make it a comment with `//`
json-text-after = there is text after the level
    .help = delete all that comes after the level's last `{"}"}`, or make it a comment with `//`
# $code is such as U+200B.
json-invisible = this is an invisible character ({ $code })
    .help = delete it

## Placeholders: what an example leaves for the reader to fill in, such as <game> or TODO

level-placeholder = { $text } is a placeholder that has not been filled in
    .help = write what belongs there, or delete it
# $cause and $help are those of the problem that it leads to.
level-placeholder-causes = this placeholder has not been filled in: { $cause }
    .help = { $help }

## The rows of a map

level-map-tab = there is a tab in the map
    .help = each cell is one character, with nothing between cells: delete every tab, or type `.` for each cell that it stands for
level-map-line-break = there is a line break inside a row of the map
    .help = give each row a string of its own
# $code is such as U+200B.
level-map-invisible = there is an invisible character ({ $code }) in the map
    .help = delete it, or type `.` in its place

## Texts in several languages

level-words-empty = this has no text in any language
    .help = write it as text, or as {"{"}"en": "…", "zh-Hans": "…"{"}"}
level-words-bad-tag = { $tag } is not a language tag
    .help = write one such as `en`, `zh-Hans` or `zh-Hant`
language-unknown = there is no language called { $tag }; { $suggestion }
check-summary = { $levels } ready, { $errors }, { $warnings }
check-levels =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
check-errors =
    { $count ->
        [one] { $count } error
       *[other] { $count } errors
    }
check-warnings =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
check-error = error
check-warning = warning
check-help = help
