star-half-health = 剩一半生命
star-nine-tenths-health = 剩九成生命

star-all-fruit = 收齊水果
star-par-time = { $time } 以內
star-no-life-lost = 一命過關

star-coins = 金幣 { $count }/{ $total }

star-one-life-lost = 最多損失一命
star-no-life-no-bomb = 一命過關，不用炸彈

star-moves-to-spare = 至少剩 { $count } 步
star-health-left = 剩 { $count } 點氣血
star-elites = 擊敗 { $count } 名菁英
