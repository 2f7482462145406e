maps-role-solid = 實心
maps-role-oneway = 單向平台
maps-role-ladder = 梯子
maps-role-hazard = 危險物
maps-role-collect = 水果
maps-role-enemy = 敵人
maps-role-checkpoint = 檢查點
maps-role-start = 起點
maps-role-goal = 終點
maps-role-decor = 布景

maps-level-heading = { $id }，來自 { $editor }
maps-level-note = {"  "}{ $note }
maps-used-name =
    { $role ->
        [solid] 實心（solid）
        [oneway] 單向平台（oneway）
        [ladder] 梯子（ladder）
        [hazard] 危險物（hazard）
        [collect] 水果（collect）
        [enemy] 敵人（enemy）
        [checkpoint] 檢查點（checkpoint）
        [start] 起點（start）
        [goal] 終點（goal）
       *[other] { $role }
    }：{ $layer } 中的 { $name } ×{ $count }
maps-used-layer =
    { $role ->
        [solid] 實心（solid）
        [oneway] 單向平台（oneway）
        [ladder] 梯子（ladder）
        [hazard] 危險物（hazard）
        [collect] 水果（collect）
        [enemy] 敵人（enemy）
        [checkpoint] 檢查點（checkpoint）
        [start] 起點（start）
        [goal] 終點（goal）
       *[other] { $role }
    }：圖層 { $layer } ×{ $count }
maps-ignored-name = 略過：{ $layer } 中的 { $name } ×{ $count }
maps-ignored-layer = 略過：圖層 { $layer } ×{ $count }
maps-empty-layer = 略過：圖層 { $layer }，它是空的或只是圖片
maps-fallback-solid = 自動判定：沒有以地面命名的圖層，因此把 { $layer } 當成地面
maps-fallback-sky = 自動判定：圖層 { $layer } 沒有空隙，因此把最常見的圖塊當成空氣
maps-guessed-goal = 自動判定：沒有以終點命名的東西，因此把 { $name } 當成終點
maps-fallback-start = 自動判定：沒有起點，因此設在第 { $column } 欄、第 { $row } 列，從這個落腳處能到的地方最多
maps-fallback-roaming = 自動判定：沒有終點，也沒有可收集的東西，因此是自由探索關卡
maps-fallback-collect = 自動判定：沒有終點，因此收齊 { $count } 個就過關
maps-nowhere-to-stand = 警告：沒有起點，也沒有地方可站，請把某個圖層的用途設為實心
maps-goal-walled-in = 警告：終點與起點被牆隔開了
maps-fruit-walled-in = 警告：有 { $count } 顆水果被牆圍住，不列入過關條件
maps-without-template = 警告：部分物件缺少尺寸與類別，因為{ $cause }
maps-unused-role = 沒有名為 { $name } 的東西，指定的用途未套用

maps-level-refused = 無法匯入 { $id }：{ $cause }
maps-choose-one-level = { $cause }；請用 FILE#ID 指定一個關卡
maps-unknown-role = 沒有名為 { $name } 的用途；{ $suggestion }
maps-unknown-level = 沒有名為 { $name } 的關卡；{ $suggestion }
maps-no-levels = 這個專案沒有關卡
maps-lone-tileset = 這是 Tiled 圖塊集；請開啟使用它的地圖
maps-lone-template = 這是 Tiled 範本；請開啟使用它的地圖
maps-no-tile-size = 這份 XML 沒有 `tilewidth`，不是 Tiled 地圖
maps-lone-ldtk-level = 這只是 LDtk 專案中的一個關卡；請開啟專案的 .ldtk 檔
maps-file-too-large = 超過 { $megabytes } MB 的上限
maps-not-json = 不是有效的 JSON：{ $cause }
maps-not-xml = 不是有效的 XML：{ $cause }
maps-xml-too-deep = 元素的巢狀深度超過 { $limit } 層的上限
maps-xml-too-many-nodes = XML 節點超過 { $limit } 個的上限；請在 Tiled 中把圖塊層格式設為 CSV
maps-xml-attributes = 有元素的屬性超過 { $limit } 個的上限
maps-xml-entities = 宣告了 XML 實體，本程式不會讀取
maps-too-many-stamps = 繪製的圖塊超過 { $limit } 個的上限；請在 campaign.json 中為它加上 "tileset": false
maps-too-much-work = 物件、形狀或檔案太多，無法讀取
maps-too-large = 大小為 { $width } × { $height } 格，超過 { $max_width } × { $max_height } 的上限
maps-too-many-cells = 各圖層合計超過 { $limit } 格的上限
maps-orientation = 地圖方向是 { $orientation }，但只有正交（orthogonal）地圖能玩
maps-layer-not-base64 = 圖層 { $layer } 不是 base64
maps-layer-encoding = 圖層 { $layer } 使用了不明的編碼 { $encoding }
maps-layer-bad-id = 圖層 { $layer } 中該是圖塊編號的地方寫著 { $id }
maps-layer-damaged = 圖層 { $layer } 已損毀
maps-layer-compression = 圖層 { $layer } 使用了不明的壓縮方式 { $compression }
maps-layer-too-large = 圖層 { $layer } 超過 { $limit } 格的上限
maps-layer-overfull = 圖層 { $layer } 的圖塊數超出它 { $width } × { $height } 的大小
maps-layer-wrong-size = 圖層 { $layer } 有 { $count } 個圖塊，大小卻是 { $width } × { $height }

maps-bad-tileset = 無法開啟圖塊集 { $path }：{ $cause }
maps-bad-template = 無法開啟範本 { $path }：{ $cause }
maps-bad-level-file = 無法開啟關卡檔 { $path }：{ $cause }
maps-not-a-template = 裡面沒有物件
maps-no-such-path = 找不到 { $path }
maps-no-folder = 只提供了地圖本身
