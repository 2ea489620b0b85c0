export const family = {
  "age.ask": "Сколько тебе лет?",
  "age.years": {
    one: "{count} год",
    few: "{count} года",
    many: "{count} лет",
    other: "{count} года",
  },

  "family.children": "Кто здесь играет",
  "family.play_as": "Играет {name}",
  "family.first": "Играть!",
  "family.new": "Новичок",
  "family.other_creature": "Другой зверёк",
  "family.grown_ups": "Взрослым",
  "home.board": "Только проектор",

  "refusal.unknown_family":
    "Семьи с таким ключом нет. Код подключения действует один раз и недолго.",
  "refusal.family_key_changed": "Эта семья сменила ключ. Попросите код подключения.",
  "refusal.family_unreadable":
    "Данные этой семьи повреждены. Восстановите резервную копию сервера.",
  "refusal.family_full": "Игроков в семье может быть не больше {most}.",
  "refusal.not_in_family": "Этот игрок удалён.",
  "refusal.too_much_kept": "У семьи закончилось место. Сначала удалите колоду.",
  "refusal.family_file_too_large": "Файл слишком большой. Файл семьи меньше {most} МБ.",
  "refusal.family_file_foreign": "Это не файл семьи numberplay.",
  "refusal.family_file_damaged":
    "Файл повреждён или отредактирован ({place}), поэтому ничего не изменилось.",
  "refusal.family_file_newer":
    "Файл сохранён в более новой версии numberplay. Обновитесь, чтобы открыть его.",
};
