# Names for what a question is about. cues.yaml says how each is recognised.

# `person` is the first mention: `named` if people.yaml gave a `name`. `they` is any later one.
persons:
  named: {nom: "{{ name }}", obj: "{{ name }}", its: "{{ name }}'s", pair: "you and {{ name }}"}
  they: {nom: they, obj: them, its: their, pair: the two of you}
  he: {nom: he, obj: him, its: his, pair: the two of you}
  she: {nom: she, obj: her, its: her, pair: the two of you}
  unknown: {nom: this person, obj: this person, its: "this person's", pair: the two of you}
  # Unknown, in that subject.
  together: {nom: your partner, obj: your partner, its: "your partner's", pair: the two of you}

# English names do not decline, nor change the word before them. The Russian file shows both.
declension: {unchanged: [], endings: {}}
liaisons: {}

# For a question that names none of the `things`.
subjects:
  love: {nom: your love life}
  together: {nom: your relationship}
  hoping: {nom: new love}
  parted: {nom: what was between you}
  work: {nom: your work}
  job-search: {nom: the job hunt}
  study: {nom: the studying}
  money: {nom: money}
  journey: {nom: the journey}
  family: {nom: your family}
  friends: {nom: friendship}
  home: {nom: your home}

things:
  first-date: {nom: the first date}
  date: {nom: the date}
  wedding: {nom: the wedding}
  proposal: {nom: the proposal}
  divorce: {nom: the divorce}
  marriage: {nom: your marriage}
  distance: {nom: love at a distance}
  dating: {nom: online dating}
  breakup: {nom: the break-up}
  quarrel: {nom: the quarrel}
  relationship: {nom: your relationship}
  living-together: {nom: living together}
  new-love: {nom: new love}
  driving-test: {nom: the driving test}
  thesis: {nom: the thesis}
  diploma: {nom: the final project}
  exams: {nom: the exams, many: true}
  exam: {nom: the exam}
  test: {nom: the test}
  essay: {nom: the assignment}
  scholarship: {nom: the scholarship}
  admission: {nom: the application}
  grades: {nom: the marks, many: true}
  degree: {nom: the degree}
  course: {nom: the course}
  language: {nom: the language}
  university: {nom: university}
  school: {nom: school}
  interview: {nom: the interview}
  audition: {nom: the audition}
  offer: {nom: the offer}
  internship: {nom: the placement}
  application: {nom: the application}
  promotion: {nom: the promotion}
  pay-rise: {nom: the pay rise}
  bonus: {nom: the bonus}
  probation: {nom: the trial period}
  presentation: {nom: the presentation}
  review: {nom: the review}
  deadline: {nom: the deadline}
  contract: {nom: the contract}
  deal: {nom: the deal}
  meeting: {nom: the meeting}
  project: {nom: the project}
  business: {nom: the business}
  freelance: {nom: freelance work}
  clients: {nom: your clients, many: true}
  book: {nom: the book}
  channel: {nom: the channel}
  music: {nom: your music}
  grant: {nom: the funding}
  transfer: {nom: the transfer}
  retirement: {nom: retirement}
  boss: {nom: your boss}
  colleagues: {nom: your colleagues, many: true}
  new-job: {nom: the new job}
  career: {nom: your career}
  vacancy: {nom: this job}
  job: {nom: your job}
  mortgage: {nom: the mortgage}
  loan: {nom: the loan}
  money-owed: {nom: the money owed}
  debt: {nom: the debt}
  inheritance: {nom: the inheritance}
  refund: {nom: the refund}
  tax: {nom: the tax}
  salary: {nom: your pay}
  savings: {nom: your savings, many: true}
  investment: {nom: the investment}
  rent: {nom: the rent}
  bills: {nom: the bills, many: true}
  pension: {nom: the pension}
  payment: {nom: the payment}
  insurance: {nom: the claim}
  lottery: {nom: the lottery}
  draw: {nom: the draw}
  car: {nom: the car}
  visa: {nom: the visa}
  residence: {nom: the residence permit}
  citizenship: {nom: citizenship}
  passport: {nom: the passport}
  luggage: {nom: the luggage}
  flight: {nom: the flight}
  train: {nom: the train}
  move-abroad: {nom: the move abroad}
  move: {nom: the move}
  business-trip: {nom: the work trip}
  holiday: {nom: the holiday}
  trip: {nom: the trip}
  house-sale: {nom: the sale}
  renovation: {nom: the building work}
  lease: {nom: the tenancy}
  flat: {nom: the flat}
  apartment: {nom: the apartment}
  house: {nom: the house}
  cottage: {nom: the cottage}
  garden: {nom: the garden}
  dog: {nom: your dog}
  cat: {nom: your cat}
  pet: {nom: your pet}
  keys: {nom: the keys, many: true}
  ring: {nom: the ring}
  phone: {nom: the phone}
  wallet: {nom: the wallet}
  earring: {nom: the earring}
  necklace: {nom: the necklace}
  bracelet: {nom: the bracelet}
  watch: {nom: the watch}
  glasses: {nom: the glasses, many: true}
  earphones: {nom: the earphones, many: true}
  bag: {nom: the bag}
  papers: {nom: the papers, many: true}
  laptop: {nom: the laptop}
  bike: {nom: the bike}
  purchase: {nom: the purchase}
  mother-in-law: {nom: your mother-in-law}
  in-laws: {nom: your in-laws, many: true}
  mother: {nom: your mother}
  father: {nom: your father}
  parents: {nom: your parents, many: true}
  sister: {nom: your sister}
  brother: {nom: your brother}
  daughter: {nom: your daughter}
  son: {nom: your son}
  children: {nom: your children, many: true}
  child: {nom: your child}
  grandmother: {nom: your grandmother}
  grandfather: {nom: your grandfather}
  grandchildren: {nom: your grandchildren, many: true}
  neighbours: {nom: the neighbours, many: true}
  flatmate: {nom: your housemate}
  new-friends: {nom: new friends, many: true}
  friendship: {nom: this friendship}
  rain: {nom: the weather}
  snow: {nom: snow}
  match: {nom: the match}
  election: {nom: the election}
  race: {nom: the race}
  competition: {nom: the competition}
  party: {nom: the party}
  birthday: {nom: the birthday}
  holidays: {nom: the holidays, many: true}
  concert: {nom: the concert}
  parcel: {nom: the parcel}
  hair: {nom: your hair}
  tattoo: {nom: the tattoo}
  habit: {nom: the habit}
  training: {nom: your training}
  court-case: {nom: the case}
  wish: {nom: your wish}
  plan: {nom: the plan}
