file-is-a-folder = { $path }是文件夹；请指定其中的文件
file-cannot-read = 无法读取{ $path }：{ $cause }
file-cannot-write = 无法写入{ $path }：{ $cause }
file-not-found = 找不到文件{ $path }
file-not-added = 尚未添加{ $path }
file-storage-refused = 浏览器的存储空间已满或被禁用
file-saved-as = 已保存为{ $path }
file-not-saved = 无法保存：{ $cause }
file-downloaded = 请在下载文件夹中查找{ $name }
file-put-profile-in = 这里打不开文件对话框。请先把{ $name }放进{ $folder }。
file-put-levels-in = 这里打不开文件对话框。请把文件拖到此窗口，或放进{ $folder }
file-dialog-is-open = 已有一个文件对话框开着，请先处理它。
file-unreadable = 无法读取{ $name }
file-folder-empty = 文件夹{ $name }中没有关卡或地图
file-folder-too-large = 文件夹{ $name }超过了{ $limit }个文件的上限。请选择它的子文件夹。
file-folder-not-made = 无法创建{ $folder }：{ $cause }
file-no-such-game = 没有名为{ $name }的游戏；{ $suggestion }
file-no-such-level-suggesting = { $source }中没有名为{ $id }的关卡；{ $suggestion }
file-no-such-level = { $source }中没有名为{ $id }的关卡
file-repeated-id = { $folder }中另有一个关卡的 id 也是{ $id }
    .help = 请给其中一个改名
file-too-large = { $name }超过了{ $megabytes } MB 的上限
file-not-a-level = { $name }不是关卡、地图或回放，未添加
file-not-kept = 无法把{ $name }存入“我的关卡”：{ $cause }
file-kept = “{ $name }”已存入“我的关卡”
file-many-kept = { $count }个文件已存入“我的关卡”
file-known = 已有此文件，名为{ $name }
file-many-known = 其中{ $count }个文件你已经有了
file-part-kept = { $name }已随{ $level }保存
file-many-parts-kept = { $count }个文件已随需要它们的关卡保存
file-part-waits = { $name }已留给下一个需要它的关卡。现有关卡都没有变动；要更新某一关，请把它和此文件一起重新添加。
file-many-parts-wait = { $count }个文件已留给之后需要它们的关卡
file-choices-damaged = 无法读取{ $name }中为它指定的用途：{ $cause }
file-no-link = 未生成链接，因为生成了也打不开：{ $cause }
file-editor-in-the-way = 请先保存或关闭本关，再打开别的关卡
file-reloaded = 已重新加载
file-replace-title = 要替换吗？
file-replace-level = “我的关卡”中已有一个内容不同的{ $old }。
file-replace-broken = “我的关卡”中的{ $old }有问题。要用刚添加的{ $new }替换吗？
file-replace-part = { $old }已有一个内容不同的{ $part }。
file-replace-waiting = 已有一个内容不同的{ $old }，正留给下一个需要它的关卡。
file-replace = 替换
file-replace-all = 替换全部{ $count }个
file-keep-both = 都保留
file-cancel = 取消
file-replaced = 已替换{ $name }。在“我的关卡”中撤销可恢复旧文件。
file-restored = 已恢复{ $name }
file-not-changed = 未做任何更改：{ $cause }
file-not-removed = 无法删除{ $path }
file-changed-since = { $name }此后又保存过
report-counts =
    { $errors ->
        [0] 没有错误
       *[other] { $errors }处错误
    }，{ $warnings ->
        [0] 没有警告
       *[other] { $warnings }条警告
    }
report-import-summary =
    已导入，{ $guessed ->
        [0] 没有名称需要推测
       *[other] { $guessed }个名称靠推测
    }，{ $unknown ->
        [0] 没有无法识别的名称
       *[other] { $unknown }个名称无法识别
    }
report-missing = 缺少{ $count }个文件
report-give-roles = 如果关卡内容有缺漏或错误，请为相应的名称指定用途。
report-add-missing = 添加所需的文件后即可打开。
report-put-missing = 把所需的文件放在它旁边即可打开。
report-edit-or-add-again = 选择“编辑”就地修正，或改好原文件后重新添加。
report-add-again = 这是副本。请改好原文件后重新添加。
report-edit-or-save = 选择“编辑”，或改好文件后保存。
report-save = 改好文件并保存，此页面会随之更新。
report-needs = 它需要文件{ $name }。
report-level = 关卡{ $id }
report-error = 错误：{ $text }
report-warning = 警告：{ $text }
report-place = { $file }，第{ $line }行，第{ $column }列：  { $excerpt }
report-unknown-names =
    { $more ->
        [0] 无法识别：{ $names }
       *[other] 无法识别：{ $names }，另有{ $more }个
    }
report-edit-a-copy = 编辑副本
roles-open = 指定用途
roles-title = 名称与用途
roles-advice = 选择一个名称，指明它是什么。带问号的是推测。你的选择会随这张地图保存，在它的链接和回放中同样有效。
roles-unknown = 未指定
roles-guessed = { $role }？
roles-question = 地图中有{ $count }处使用此名称，请选择用途。
roles-guess = 自动推测
device-no-sound = 未找到音频设备，游戏将没有声音
files-folder-has-no-levels = 此文件夹中没有 .json 或 .jsonc 关卡
