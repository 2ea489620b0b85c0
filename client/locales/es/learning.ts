export const learning = {
  "learn.show": "Enséñame",
  "learn.rules": "Cómo se juega",
  "learn.tutorial": "Tutorial",
  "learn.progress": "Progreso",
  "learn.next": "Siguiente",
  "learn.finish": "¡A jugar!",

  "tutorial.first": "Destapa una carta.",
  "tutorial.second": "Destapa otra.",
  "tutorial.third": "Aún no hay poción. Destapa una más.",
  "tutorial.claim": "Súmalas. ¡Toca la poción con ese número y esas cartas!",
  "tutorial.not_that":
    "Tus cartas suman {total}. En una partida perderías el turno. Toca el {total}.",
  "tutorial.too_few": "Suman 8, pero este 8 lleva tres cartas. Pasa el turno.",
  "tutorial.turn_lost": "Si tocas una poción que no es, se acaba tu turno.",
  "tutorial.next_player": "Las cartas se tapan y le toca a otra persona.",
  "tutorial.count": "Las cartitas dicen cuántas debes usar.",
  "tutorial.brews": "{sum} la prepara. {potion}",
  "tutorial.fails": "{sum} no la prepara. {potion}",
  "tutorial.brewed": {
    one: "¡Poción lista! Ganas {count} estrella.",
    other: "¡Poción lista! Ganas {count} estrellas.",
  },
  "tutorial.call": "4 y 3 son 7. ¡Toca el 7 antes que nadie!",
  "tutorial.hurry": "Muestra tus cartas antes de que se vacíe la barra. Toca el {value}.",
  "tutorial.pick": "Ahora toca el {value}.",
  "tutorial.brew": "¡Ahora prepárala!",
  "tutorial.silence": "¿Fallas o tardas? Espera a que alguien prepare una poción.",
  "tutorial.too_slow": "Se acabó el tiempo.",
  "tutorial.spot": "¡Te toca! ¿Qué poción sale con estas cartas?",
  "tutorial.spot_again": "Mira: 5, 2 y 1 son 8. ¡Toca el 8!",
  "tutorial.draw": "Toca la bolsa. ¡Que tu equipo no mire!",
  "tutorial.add": "Suma tus insectos.",
  "tutorial.add_again": "5 y 3 son 8. Toca el 8.",
  "tutorial.describe": "Da una pista, ¡pero sin decir números!",
  "tutorial.spider": "Las patas de una araña",
  "tutorial.foul": "Decir el número es falta. ¡Prueba «las patas de una araña»!",
  "tutorial.guessed": "¡Tu equipo acertó! Toca la marca de acierto.",
  "tutorial.caught": "Atrapaste dos insectos. ¡Son 2 puntos!",
  "tutorial.guess": "Ahora adivina tú: ¿los dedos de un guante?",
  "tutorial.glove": "Los dedos de un guante",
  "tutorial.guess_again": "Cuenta los dedos. ¡Son 5!",
  "tutorial.done": "¡Lo lograste! Ya puedes jugar.",

  "rules.potion": "Busca ingredientes que sumen el número de una poción.",
  "rules.count": "Las cartitas blancas de la poción dicen cuántos ingredientes lleva.",
  "rules.turn":
    "En tu turno, destapa dos cartas, o tres si quieres. Toca una poción para prepararla con todas ellas.",
  "rules.remember":
    "¿No hay poción? Pasa el turno. Las cartas se tapan otra vez: recuerda dónde están.",
  "rules.call":
    "Las cartas salen de una en una y todos miran. ¿Ves una suma? Toca su número antes que nadie.",
  "rules.show":
    "Toca tus cartas y prepara la poción. Si no sale, esperas hasta que alguien más prepare una.",
  "rules.stars":
    "Cada poción te da sus estrellas. Cuando ya no salen más, gana quien tiene más estrellas.",
  "rules.levels": "Cada cual tiene su nivel",
  "rules.draw":
    "Se juega en equipos. Alguien saca, en secreto, tantos insectos como diga la carta o el dado.",
  "rules.total": "Suma los insectos, o multiplícalos si juegas a multiplicar.",
  "rules.describe":
    "Describe el total sin decir números, hasta que tu equipo lo adivine. Luego saca otra vez.",
  "rules.score":
    "La arena cae dos veces. Cada insecto atrapado es un punto. Gana quien llega antes a la meta o tiene más puntos al final.",
  "rules.fouls": "Faltas",
  "rules.fouls.about": "Si hay falta, esos insectos vuelven a la bolsa.",
  "rules.rulings": "Nuestras decisiones",
  "rules.rulings.about":
    "Las reglas impresas no aclaran estos casos, así que decidimos nosotros. El anfitrión puede cambiar muchos de los tiempos.",
  "rules.ruling": "Decisión",
  "rules.unofficial": "Esta es una versión no oficial, con nuestras palabras y nuestros dibujos.",

  "ruling.tie": "Si hay empate, la victoria se comparte.",
  "ruling.present":
    "Para saber si alguien puede preparar una poción, solo cuentan los que están presentes.",
  "ruling.wrong_claim": "Si tocas la poción equivocada, termina tu turno.",
  "ruling.linger": "Las cartas se ven un momento antes de taparse.",
  "ruling.extra_cards":
    "Si nadie puede preparar una poción, se ponen más cartas hasta que alguien pueda.",
  "ruling.stalemate": "Con el montón vacío, la partida termina tras cuatro rondas sin poción.",
  "ruling.first": "Cuenta quién toca primero, aunque su wifi sea un poco más lento.",
  "ruling.show_time":
    "Tienes 8 segundos para mostrar tus cartas. No mostrar ninguna cuenta como fallo.",
  "ruling.same_number":
    "Si dos pociones tienen tu número, vale cualquiera. Si salen las dos, te llevas la de más estrellas.",
  "ruling.silence":
    "La espera termina si todos están esperando, o si el montón está vacío y solo quienes esperan pueden preparar una poción.",
  "ruling.dealer": "Si el líder deja de repartir, reparte el juego.",
  "ruling.last_call":
    "Tras la última carta, la partida termina si nadie pide una poción en 30 segundos.",
  "ruling.bag":
    "La bolsa tiene insectos del 1 al 12, cinco de cada uno. Se suman hasta tres o se multiplican hasta dos. La arena dura 30 segundos.",
  "ruling.start": "Si al empezar hay empate con el insecto más alto, esos equipos sacan otra vez.",
  "ruling.key_in": "Quien describe escribe primero el total, para no describir uno equivocado.",
  "ruling.peek": "Los otros equipos pueden mirar los insectos para ver si hay falta.",
  "ruling.pass": "Puedes pasar. Esos insectos vuelven a la bolsa.",
  "ruling.wrong_guess": "Si escribes una respuesta equivocada, esperas 2 segundos.",
  "ruling.empty_bag":
    "Si quedan pocos insectos, sacas los que haya. Con la bolsa vacía termina el turno.",
  "ruling.words":
    "«Primero» y «tercero» también son números. «Mitad», «doble», «par» y «docena» sí valen.",
};
