## The main menu

menu-play-game = Play { $game }
menu-levels = Levels
menu-trophies = Trophies
# A verb: save a copy of the profile.
menu-back-up = Back up
menu-quit = Quit
menu-paste-link = Paste link
menu-my-levels = My levels
menu-editor = Editor
menu-no-link-to-paste = Copy a Pentacade link first
# How many of a thing the player has, such as stars.
menu-tally = { $earned }/{ $total }

## The list of a game's levels

menu-modes = Modes
level-select-page = Page
# $name is what the game calls its tiers of difficulty, such as "Curse".
level-select-tier-rule = { $name } { $tier } adds { $title }: { $description } Pays { $percent }% more.
level-select-no-tier = None
level-select-tiers-locked = Earn a star
level-select-tier-won = { $best } · { $name } { $tier } won
level-select-page-number = { $page } of { $pages }
level-select-watch-best = Best run
level-select-top-ten = Top ten
level-select-edit = Edit
level-select-race = Race ghost
# $best is a score or a time.
level-select-best = Best: { $best }
level-select-won-assisted = Won with an assist
level-select-played-assisted = Played with an assist
level-select-not-played = Not played yet
level-select-deed = To unlock: { $deed }
level-select-locked = Win the level before to unlock

## A level's ten best results

top-ten-title = Top ten: { $level }
top-ten-won =
    { $date }
    won in { $time }
top-ten-lasted =
    { $date }
    lasted { $time }
