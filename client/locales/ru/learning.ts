import type { Catalogue } from "../messages";

export const learning = {
  "learn.show": "Научи меня",
  "learn.rules": "Как играть",
  "learn.tutorial": "Обучение",
  "learn.progress": "Пройдено",
  "learn.next": "Дальше",
  "learn.finish": "Играем!",
  "tutorial.done": "Получилось! Теперь можно играть.",
  "rules.rulings": "Наши уточнения",
  "rules.rulings.about":
    "В печатных правилах об этом не сказано, и мы решили сами. Время почти везде может изменить хозяин игры.",
  "rules.ruling": "Уточнение",
  "rules.unofficial": "Это неофициальная версия: слова и рисунки в ней наши.",

  "ruling.tie": "При ничьей победа общая.",
  "ruling.outage":
    "Ход, который принял твой экран, засчитывается, даже если в этот момент пропал Wi-Fi или отключился сервер.",
  "ruling.missing_player":
    "Если игрок отключился, игра немного ждёт, а потом идёт дальше. Его место сохраняется.",
} satisfies Catalogue;
