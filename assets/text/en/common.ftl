# Words that have no translation, such as a designer's title.
verbatim = { $text }

## Buttons that many screens have

common-back = Back
common-continue = Continue
common-menu = Menu
common-pause = Pause
common-play = Play
common-restart = Restart
common-rewind = Rewind
common-settings = Settings
common-shop = Shop

# One after the other.
common-sentences = { $first } { $second }
common-cause-and-help = { $cause }; { $help }
