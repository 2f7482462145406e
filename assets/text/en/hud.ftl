## The bars of a level's conditions. $name is what is counted, such as "Pipes".

hud-goal = { $name } { $count }/{ $target }
hud-limit = { $name } left: { $left }
