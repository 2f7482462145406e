## Each ending's title, and its last words

ending-survivor = Dawn
    .describe = The bell is still, the moon is whole, and somebody has left a light on. Time for breakfast, Hazel.
ending-platformer = The Harvest Feast
    .describe = Every apple has come home, and the owl has baked a pie to say sorry. There is room at the table for everyone.
ending-flappy = Beyond the Last Pipe
    .describe = So this is where the pipes end: warm sand, old friends, and a nest with room to spare. You can stop flapping now.
ending-neon-shooter = Off the Grid
    .describe = The Maw goes dark, and for the first time there are no walls. Pick a star.
ending-sword-match = The Swords at Rest
    .describe = The serpent gives back the stars, the dragon closes its eyes, and five swords go back into the stone. The mountain is quiet enough to hear the cranes.

## The player's figures

ending-levels = Levels won
ending-stars = Stars
ending-trophies = Trophies
ending-time = Best wins, added up

## The credits

credits-title = Credits
credits-made-by = Design, code, art and music
    .describe = The Pentacade project. It is free software, under the MIT or the Apache 2.0 licence.
credits-inspired-by = With a bow to
    .describe = Flappy Bird, Geometry Wars, Vampire Survivors, Celeste, and every match-three that came before
credits-built-with = Built with
    .describe = Rust, macroquad, resvg, kira, gilrs, Fluent and serde
credits-fonts = Fonts
    .describe = Noto Sans and GNU Unifont
credits-thanks = Thank you for playing!
