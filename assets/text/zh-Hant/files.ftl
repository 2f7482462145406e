file-is-a-folder = { $path } 是資料夾；請指定裡面的檔案
file-cannot-read = 無法讀取 { $path }：{ $cause }
file-cannot-write = 無法寫入 { $path }：{ $cause }
file-not-found = 找不到檔案 { $path }
file-not-added = 尚未加入 { $path }
file-storage-refused = 瀏覽器的儲存空間已滿，或不允許使用

file-saved-as = 已儲存為 { $path }
file-not-saved = 無法儲存：{ $cause }
file-downloaded = 請到下載項目中找 { $name }
file-put-profile-in = 這裡無法開啟檔案對話框。請先把 { $name } 放進 { $folder }。
file-put-levels-in = 這裡無法開啟檔案對話框。請把檔案拖放到這個視窗，或放進 { $folder }
file-dialog-is-open = 已經有一個檔案對話框開著，請先處理。
file-unreadable = 無法讀取 { $name }
file-folder-empty = 資料夾 { $name } 裡沒有關卡或地圖
file-folder-too-large = 資料夾 { $name } 的檔案超過 { $limit } 個的上限，請改選其中的子資料夾。
file-folder-not-made = 無法建立 { $folder }：{ $cause }

file-no-such-game = 沒有名為 { $name } 的遊戲；{ $suggestion }
file-no-such-level-suggesting = { $source } 裡沒有名為 { $id } 的關卡；{ $suggestion }
file-no-such-level = { $source } 裡沒有名為 { $id } 的關卡
file-repeated-id = { $folder } 裡另有關卡的 id 也是 { $id }
    .help = 請替其中一個改名

file-too-large = { $name } 超過 { $megabytes } MB 的上限
file-not-a-level = { $name } 不是關卡、地圖或重播，因此未加入
file-not-kept = 無法把 { $name } 存進「我的關卡」：{ $cause }
file-kept = 「{ $name }」已存進「我的關卡」
file-many-kept = { $count } 個檔案已存進「我的關卡」
file-known = 你已經有這個檔案了，名稱是 { $name }
file-many-known = 其中 { $count } 個檔案你已經有了
file-part-kept = { $name } 已隨「{ $level }」一起保存
file-many-parts-kept = { $count } 個檔案已隨需要它們的關卡一起保存
file-part-waits = { $name } 已保留給下一個需要它的關卡。現有關卡都沒有變動；若要更新，請把關卡連同這個檔案重新加入。
file-many-parts-wait = { $count } 個檔案已保留給之後需要它們的關卡
file-choices-damaged = 無法讀取 { $name } 中為它指定的用途：{ $cause }
file-no-link = 連結會無法開啟，因此沒有建立：{ $cause }
file-editor-in-the-way = 請先儲存或關閉這個關卡，再開啟別的
file-reloaded = 已重新載入

file-replace-title = 要取代嗎？
file-replace-level = 「我的關卡」裡已有內容不同的 { $old }。
file-replace-broken = 「我的關卡」裡的 { $old } 有問題。要用剛加入的 { $new } 取代嗎？
file-replace-part = { $old } 已有內容不同的 { $part }。
file-replace-waiting = 已有內容不同的 { $old }，正保留給下一個需要它的關卡。
file-replace = 取代
file-replace-all = 取代全部 { $count } 個
file-keep-both = 兩個都留
file-cancel = 取消
file-replaced = 已取代 { $name }。在「我的關卡」按「復原」可找回舊版。
file-restored = 已找回 { $name }
file-not-changed = 未做任何變更：{ $cause }
file-not-removed = 無法刪除 { $path }
file-changed-since = { $name } 後來又儲存過了

report-counts =
    { $errors ->
        [0] 沒有錯誤
       *[other] { $errors } 個錯誤
    }，{ $warnings ->
        [0] 沒有警告
       *[other] { $warnings } 個警告
    }
report-import-summary =
    已匯入：{ $guessed ->
        [0] 沒有靠推測的名稱
       *[other] { $guessed } 個名稱是推測的
    }，{ $unknown ->
        [0] 沒有無法辨識的名稱
       *[other] { $unknown } 個名稱無法辨識
    }
report-missing = 缺少 { $count } 個檔案
report-give-roles = 如果關卡裡有東西不見或不對，請替它的名稱指定用途。
report-add-missing = 加入缺少的檔案就能開啟。
report-put-missing = 把缺少的檔案放到它旁邊就能開啟。
report-edit-or-add-again = 選「編輯」在這裡修正，或修好原檔後重新加入。
report-add-again = 這是副本。請修好原檔後重新加入。
report-edit-or-save = 選「編輯」，或修好檔案後儲存。
report-save = 修好檔案並儲存，這個畫面就會跟著更新。
report-needs = 需要檔案 { $name }。
report-level = 關卡 { $id }
report-error = 錯誤：{ $text }
report-warning = 警告：{ $text }
report-place = { $file } 第 { $line } 行第 { $column } 欄：  { $excerpt }
report-unknown-names =
    { $more ->
        [0] 無法辨識：{ $names }
       *[other] 無法辨識：{ $names }，以及另外 { $more } 個
    }
report-edit-a-copy = 編輯副本

roles-open = 指定用途
roles-title = 名稱與用途
roles-advice = 選一個名稱，指定它是什麼。標有「？」的是推測。你的選擇會隨這張地圖保存，在它的連結與重播中也有效。
roles-unknown = 無用途
roles-guessed = { $role }？
roles-question = 地圖裡有 { $count } 個東西叫這個名稱。這是什麼？
roles-guess = 自動推測

device-no-sound = 找不到音訊裝置，遊戲將沒有聲音
files-folder-has-no-levels = 這個資料夾裡沒有 .json 或 .jsonc 關卡
