hud-goal = { $name } { $count }/{ $target }
hud-limit = 剩余{ $name }：{ $left }
