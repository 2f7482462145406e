platformer-title = 果園跳跳

platformer-hud-owl = 發條貓頭鷹
platformer-hud-queen = 女王蜂
platformer-hud-bat = 水晶蝙蝠
platformer-hud-ram = 暴風公羊
platformer-secret-found = 發現祕寶
platformer-sign-button = [{ $name }]
platformer-hud-falls = 失誤：{ $count }
platformer-hud-par = 標準 { $time }

platformer-world-orchard = 果園
platformer-world-caves = 水晶洞窟
platformer-world-tower = 時鐘塔
platformer-world-skies = 空中花園

b-side-windfall = 風吹果落
b-side-thorn-hedge = 荊棘籬笆
b-side-bee-line = 一路蜂行
b-side-the-flue = 煙道
b-side-deep-end = 深不見底
b-side-brittle = 一碰就碎
b-side-overwound = 發條過緊
b-side-cut-glass = 雕花玻璃
b-side-escapement = 擒縱輪
b-side-eclipse = 天蝕
b-side-pea-shooter = 豌豆砲
b-side-the-last-apple = 最後的蘋果

platformer-trophy-snack = 點心時間
    .describe = 單局收集五顆水果
platformer-trophy-way-marker = 沿路插旗
    .describe = 單局升起兩面檢查點旗幟
platformer-trophy-home = 平安到家
    .describe = 完成一個關卡
platformer-trophy-sure-footed = 步步穩當
    .describe = 不損失任何一條命就過關
platformer-trophy-harvest = 滿載而歸
    .describe = 收齊 14 顆水果並完成「經典」
platformer-trophy-sprinter = 飛毛腿
    .describe = 不到 30 秒完成「經典」
platformer-trophy-boar = 逃出果園
    .describe = 甩開野豬
platformer-trophy-lava = 火燒屁股
    .describe = 爬出噴發中的洞窟
platformer-trophy-owl = 大夜班
    .describe = 打倒貓頭鷹
platformer-trophy-ram = 雨過天晴
    .describe = 打倒暴風公羊

platformer-team-rule = 賽跑，先到終點的獲勝。水果、鑰匙和陷阱都是各人一份。
