import type { Translation } from "../../../locales/messages";
import type { en } from "./en";

export const ru: Translation<typeof en> = {
  "roster.paste": "Вставьте или введите имена детей",
  "roster.paste_hint": "Из таблицы, документа или письма, в любом виде.",
  "roster.upload": "Загрузить список класса",
  "roster.upload_hint": "CSV, Excel или OpenDocument. Сохраняются только имена.",
  "roster.reading": "Читаем список…",
  "roster.found": {
    one: "{count} имя. Любое можно изменить.",
    few: "{count} имени. Любое можно изменить.",
    many: "{count} имён. Любое можно изменить.",
    other: "{count} имени. Любое можно изменить.",
  },
  "roster.found_in": {
    one: "{count} имя из файла {file}. Любое можно изменить.",
    few: "{count} имени из файла {file}. Любое можно изменить.",
    many: "{count} имён из файла {file}. Любое можно изменить.",
    other: "{count} имени из файла {file}. Любое можно изменить.",
  },
  "roster.which_column": "На имена детей похожи несколько столбцов. Выберите нужный.",
  "roster.column": "Столбец {number}",
  "roster.examples": "{names}…",
  "roster.sheet": "Лист",
  "roster.surname_first": "В этом списке сначала идёт фамилия",
  "roster.name": "Имя {number}",
  "roster.remove": "Убрать: {name}",
  "roster.remove_empty": "Убрать имя {number}",
  "roster.add": "Добавить имя",
  "roster.twice": "Имя {name} встречается дважды. Добавьте букву, чтобы каждый нашёл своё.",
  "roster.use": {
    one: "Сохранить {count} имя",
    few: "Сохранить {count} имени",
    many: "Сохранить {count} имён",
    other: "Сохранить {count} имени",
  },
  "roster.adding": "Введите имя новичка или загрузите свежий список всего класса.",
  "roster.all_left_out": "Все строки пропущены. Верните те, в которых дети.",
  "roster.rows_left_out": {
    one: "Пропущена {count} строка.",
    few: "Пропущены {count} строки.",
    many: "Пропущено {count} строк.",
    other: "Пропущено {count} строки.",
  },
  "roster.left_out": "Пропущено",
  "roster.row": "Строка {rows}",
  "roster.rows": "Строки {rows}",
  "roster.why.heading": "Заголовок",
  "roster.why.not_a_name": "Нет имени ребёнка",
  "roster.why.adult": "Взрослый",
  "roster.why.other_role": "Не значится учеником",
  "roster.why.left_school": "Больше не учится в школе",
  "roster.why.repeat": "Уже есть в списке",
  "roster.put_back": "Вернуть",
  "roster.put_back_name": "Вернуть: {name}",
  "roster.new": "Новые: {count}",
  "roster.known": "Уже в классе: {count}",
  "roster.known.about": "Если в списке другой ребёнок, нажмите на имя, чтобы добавить его.",
  "roster.listed_as": "В списке: {name}",
  "roster.gone": "Нет в этом списке: {count}",
  "roster.gone.about": "Они и их результаты останутся в классе, пока вы их не удалите.",
  "roster.unlisted": "Нет в списке",
  "roster.ask": "{name} уже есть в классе?",
  "roster.same": "Да, это {name}",
  "roster.another": "Нет, это новый ребёнок",
  "roster.answer": "Сначала укажите, кто уже есть в классе.",
  "roster.nobody_new": "Новых нет. Готово",

  "merge.title": "Объединить две записи",
  "merge.about":
    "Если ребёнок записан дважды, отчёты могут считать обе записи одной. Имя, персонаж и подсказки возьмутся из той, которую вы оставите. Отменить это нельзя.",
  "merge.choose": "Выберите…",
  "merge.kept": "Оставить",
  "merge.other": "Присоединить",
  "merge.go": "Объединить",
  "merge.sure": "Да, {other} — это {kept}",

  "refusal.roster_wrong_seal":
    "Сервер не смог открыть зашифрованный список. Вставьте или загрузите его ещё раз.",
  "refusal.roster_too_large":
    "Список класса может быть не больше {most} МБ. Выгрузите один класс или вставьте имена.",
  "refusal.roster_unpacks_too_large":
    "После распаковки файл больше {most} МБ. Выгрузите один класс или вставьте имена.",
  "refusal.roster_too_many_cells":
    "В списке строк больше {rows} или ячеек больше {cells}. Скопируйте и вставьте только имена.",
  "refusal.roster_too_many_names":
    "Имён в списке больше {most}. Выгрузите один класс или вставьте имена.",
  "refusal.roster_not_a_list":
    "Это не текст и не таблица. Откройте файл, скопируйте имена и вставьте их.",
  "refusal.roster_damaged": "Таблица повреждена. Выгрузите её заново или вставьте имена.",
  "refusal.roster_locked": "Таблица защищена паролем. Откройте её, скопируйте имена и вставьте их.",
  "refusal.roster_lost_letters":
    "При сохранении файла буквы в именах потерялись. Сохраните его как «CSV UTF-8» или вставьте имена.",
  "refusal.roster_no_names": "Имена детей не найдены. Попробуйте писать по одному имени в строке.",
  "refusal.roster_no_such_column": "В столбце {column} нет имён.",
  "refusal.roster_no_such_sheet": "На листе {sheet} нет имён.",
};
