names:
  english:
    female: [Ada, Beatrice, Clara, Dora, Edith, Frances]
    male: [Alan, Bram, Colin, Dennis, Edgar, Felix]
    nonbinary: [Ash, Blair, Corin, Dale, Emery, Finley]
    family: [Marsh, Brandt, Aldane, Rusk, Venn, Moss]
manners: [Counts the exits, Laughs too loudly, Never sits down]
wants: [a quiet posting, one name cleared, a rematch]
ties: [once shared a lifeboat for nine days]
