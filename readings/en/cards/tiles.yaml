# Mahjong tile faces, read from their usual symbolism. Meanings and tones are model-written.
DOT1:
  tone: good
  keywords: "a single coin, a pearl, a first gain"
  essence: "one thing of real worth"
DOT2:
  tone: good
  keywords: "exchange, fair trade, give and take"
  essence: "a fair exchange"
DOT3:
  tone: mixed
  keywords: "small increase, first returns, a slope"
  essence: "a small but real increase"
DOT4:
  tone: mixed
  keywords: "savings, security, a strongbox"
  essence: "a well-guarded reserve"
DOT5:
  tone: mixed
  keywords: "the centre, balance, competing claims"
  essence: "a balance of competing claims"
DOT6:
  tone: good
  keywords: "smooth dealings, flow, sufficiency"
  essence: "things running smoothly"
DOT7:
  tone: mixed
  keywords: "an odd sum, a risk, a precarious pile"
  essence: "a precarious advantage"
DOT8:
  tone: good
  keywords: "prosperity, plenty, good order"
  essence: "plenty in good order"
DOT9:
  tone: good
  keywords: "a full purse, completion, lasting gain"
  essence: "a purse filled to the top"
BAM1:
  tone: good
  keywords: "the bird, news, a first flight"
  essence: "a bird bringing news"
BAM2:
  tone: good
  keywords: "two stems, support, companionship"
  essence: "support from a like mind"
BAM3:
  tone: good
  keywords: "new shoots, early growth, promise"
  essence: "a promising new shoot"
BAM4:
  tone: mixed
  keywords: "a frame, a fence, structure, limits"
  essence: "a frame that also fences"
BAM5:
  tone: mixed
  keywords: "a joint in the stem, a turning point, a knot"
  essence: "a knot between two stages"
BAM6:
  tone: good
  keywords: "a grove, steady growth, shared roots"
  essence: "steady growth in good company"
BAM7:
  tone: mixed
  keywords: "reaching high, standing out, exposure"
  essence: "a reach above the rest"
BAM8:
  tone: mixed
  keywords: "interlacing, a gate, tangled strings"
  essence: "a tangle with a pattern"
BAM9:
  tone: good
  keywords: "full height, harvest, endurance"
  essence: "growth come to full height"
CHA1:
  tone: good
  keywords: "the first stroke, a large beginning, resolve"
  essence: "the first stroke of something large"
CHA2:
  tone: mixed
  keywords: "two courses, a choice, comparison"
  essence: "a choice between two courses"
CHA3:
  tone: good
  keywords: "heaven and earth, agreement, right timing"
  essence: "time, place and people agreeing"
CHA4:
  tone: ill
  keywords: "an unlucky number, enclosure, an ending"
  essence: "a run of poor luck"
CHA5:
  tone: mixed
  keywords: "the five elements, change, many hands"
  essence: "a change with many parts"
CHA6:
  tone: good
  keywords: "a clear road, favour, easy progress"
  essence: "a clear road ahead"
CHA7:
  tone: ill
  keywords: "a cut, a sharp turn, unrest"
  essence: "a sharp turn of events"
CHA8:
  tone: good
  keywords: "expansion, fortune, a widening path"
  essence: "a widening prospect"
CHA9:
  tone: mixed
  keywords: "the summit, great numbers, the long term"
  essence: "the top of a long climb"
EAST:
  tone: good
  keywords: "dawn, initiative, the host's seat"
  essence: "the wind of beginnings"
SOUTH:
  tone: good
  keywords: "warmth, noon, ease, goodwill"
  essence: "a warm and favouring wind"
WEST:
  tone: mixed
  keywords: "sunset, reckoning, letting go"
  essence: "the wind of reckoning"
NORTH:
  tone: ill
  keywords: "cold, hardship, resistance, endurance"
  essence: "a cold headwind"
RED:
  tone: good
  keywords: "hitting the mark, the centre, achievement"
  essence: "an arrow on the mark"
GREEN:
  tone: good
  keywords: "prosperity, release, increase"
  essence: "fortune on the rise"
WHITE:
  tone: mixed
  keywords: "a blank page, sincerity, the unknown"
  essence: "a page not yet written"
PLUM:
  tone: good
  keywords: "perseverance, hope, blossom in snow"
  essence: "hope in a cold season"
ORCHID:
  tone: good
  keywords: "refinement, quiet worth, true friendship"
  essence: "worth that does not advertise"
CHRYSANTHEMUM:
  tone: good
  keywords: "late flowering, contentment, independence"
  essence: "a late flowering"
BAMBOO:
  tone: good
  keywords: "resilience, integrity, bending without breaking"
  essence: "strength that knows how to bend"
SPRING:
  tone: good
  keywords: "renewal, thaw, the fisher's patience"
  essence: "a thaw and a fresh start"
SUMMER:
  tone: good
  keywords: "vigour, long days, the woodcutter's labour"
  essence: "a season of full strength"
AUTUMN:
  tone: good
  keywords: "harvest, consequences, the farmer's reward"
  essence: "a harvest of earlier effort"
WINTER:
  tone: mixed
  keywords: "rest, study, the scholar's lamp"
  essence: "a season for quiet study"
