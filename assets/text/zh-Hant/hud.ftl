hud-goal = { $name } { $count }/{ $target }
hud-limit = 剩餘{ $name }：{ $left }
