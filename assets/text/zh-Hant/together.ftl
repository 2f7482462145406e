team-player = 玩家 { $number }
team-left-keys = 鍵盤左側
team-right-keys = 鍵盤右側
team-mouse = 滑鼠
team-pad = 手把 { $number }
team-corner = 螢幕角落
team-novice-bot = 新手機器人
team-expert-bot = 高手機器人

team-together = 多人同樂
team-title = 多人同樂
team-title-of = { $game }：多人同樂
team-join-by-any = 按 WASD、方向鍵或手把按鈕加入
team-join-by-left-keys = 按 WASD 或手把按鈕加入
team-join-by-right-keys = 按方向鍵或手把按鈕加入
team-join-by-pad = 按手把按鈕加入
team-join-by-pointer = 這個座位給滑鼠或觸控使用，點一下即可加入
team-join = 加入
team-add-a-bot = 加機器人
team-skill = 實力
team-leave = 退出
team-remove = 移除{ $player }
team-level = 關卡
team-co-op = 合作
team-duel = 對戰
team-records = 紀錄
team-records-of = { $level }：{ $players } 人
team-start = 開始
team-needs-two = 至少要兩個人：找位朋友，或加個機器人吧。
team-too-many =
    { $most ->
        [1] 關卡 { $level } 僅限單人遊玩
       *[other] 關卡 { $level } 限 1 到 { $most } 人遊玩
    }
team-no-duel = { $game }沒有對戰模式
team-duel-needs-two = 對戰至少需要兩名玩家

team-your-turn = 輪到你了
team-out = 出局
team-place = 第{ $place }名
team-time-left = 剩 { $seconds } 秒
team-pad-lost = { $player } 的手把已斷線
team-pad-lost-text = 接上手把並按任一按鈕，就能回到座位。若由機器人代打，這一局不留紀錄，也不再有獎勵。
team-let-a-bot-play = 機器人代打

team-winner = { $player } 獲勝！
team-time-and-score = { $time } · { $score }
team-tie = 平手！
team-standing-with-bots = { $time } · 有機器人參加，不留紀錄

party-title = 派對
party-rule = 五款遊戲各比一項，每次都不同。依名次得 10、6、3、1 分，總分最高者奪冠。
party-after = 已比 { $played }/{ $events } 項
party-next-event = 下一項
party-podium = 前往頒獎
party-again = 再來一場
party-table = 排名
