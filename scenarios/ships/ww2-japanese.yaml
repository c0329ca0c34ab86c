# Japanese ships of the Second World War. Displacements are standard, in long tons.
ships:
  # As rebuilt, and dated from the second rebuilding.
  Kongo:
    navy: japanese
    type: BB
    completed: 1934
    retired: 1945
    displacement: 31720
    length: 222 m
    speed: 30 kn
    armour: {belt: 203 mm, deck: 120 mm, turret: 254 mm}
    main:
      calibre: 14 in
      turrets: {A: 2 fore, B: 2 fore, X: 2 aft, Y: 2 aft}
    secondary: {calibre: 6 in, guns: 14}
    names:
      - {name: Kongo, launched: 1912, completed: 1937, retired: 1944}
      - {name: Hiei, launched: 1912, completed: 1940, retired: 1942}
      - {name: Kirishima, launched: 1913, completed: 1936, retired: 1942}
      - {name: Haruna, launched: 1913, completed: 1934, retired: 1945}
    source: &recalled Commonly published figures, recalled by a language model and not checked against a reference.

  # As completed. Six of the secondary guns were later landed.
  Yamato:
    navy: japanese
    type: BB
    completed: 1941
    retired: 1945
    displacement: 63200
    length: 263 m
    speed: 27 kn
    armour: {belt: 410 mm, deck: 230 mm, turret: 650 mm}
    main:
      calibre: 46 cm
      turrets: {A: 3 fore, B: 3 fore, Y: 3 aft}
    secondary: {calibre: 15.5 cm, guns: 12}
    names:
      - {name: Yamato, launched: 1940, completed: 1941, retired: 1945}
      - {name: Musashi, launched: 1940, completed: 1942, retired: 1944}
    source: *recalled

  # As in 1941. The third turret could not fire dead ahead.
  Myoko:
    navy: japanese
    type: CA
    completed: 1928
    retired: 1945
    displacement: 13000
    length: 203.8 m
    speed: 33.5 kn
    armour: {belt: 102 mm, deck: 35 mm, turret: 25 mm}
    main:
      calibre: 20.3 cm
      turrets: {A: 2 fore, B: 2 fore, C: 2 fore, X: 2 aft, Y: 2 aft}
    secondary: {calibre: 12.7 cm, guns: 8}
    torpedoes: {calibre: 24 in, tubes: 16, mounting: sides}
    names:
      - {name: Nachi, launched: 1927, completed: 1928, retired: 1944}
      - {name: Haguro, launched: 1928, completed: 1929, retired: 1945}
      - {name: Myoko, launched: 1927, completed: 1929, retired: 1945}
      - {name: Ashigara, launched: 1928, completed: 1929, retired: 1945}
    source: *recalled

  # As rearmed in 1939 and 1940. The second turret could not fire dead ahead.
  Mogami:
    navy: japanese
    type: CA
    completed: 1935
    retired: 1944
    displacement: 12400
    length: 200.6 m
    speed: 35 kn
    armour: {belt: 140 mm, deck: 60 mm, turret: 25 mm}
    main:
      calibre: 20.3 cm
      turrets: {A: 2 fore, B: 2 fore, C: 2 fore, X: 2 aft, Y: 2 aft}
    secondary: {calibre: 12.7 cm, guns: 8}
    torpedoes: {calibre: 24 in, tubes: 12, mounting: sides}
    names:
      - {name: Mogami, launched: 1934, completed: 1935, retired: 1944}
      - {name: Mikuma, launched: 1934, completed: 1935, retired: 1942}
    source: *recalled

  Sendai:
    navy: japanese
    type: CL
    completed: 1925
    retired: 1944
    displacement: 5195
    length: 162.2 m
    speed: 35 kn
    armour: {belt: 64 mm, deck: 29 mm}
    main:
      calibre: 14 cm
      turrets: {fore: 2 fore, port: 1 port, starboard: 1 starboard, midships: 2 midships, aft: 1 aft}
    torpedoes: {calibre: 24 in, tubes: 8, mounting: sides}
    names:
      - {name: Jintsu, launched: 1923, completed: 1925, retired: 1943}
      - {name: Naka, launched: 1925, completed: 1925, retired: 1944}
    source: *recalled

  Nagara:
    navy: japanese
    type: CL
    completed: 1922
    retired: 1944
    displacement: 5170
    length: 162.2 m
    speed: 36 kn
    armour: {belt: 64 mm, deck: 29 mm}
    main:
      calibre: 14 cm
      turrets: {fore: 2 fore, port: 1 port, starboard: 1 starboard, midships: 2 midships, aft: 1 aft}
    torpedoes: {calibre: 24 in, tubes: 8, mounting: sides}
    names:
      - {name: Natori, launched: 1922, completed: 1922, retired: 1944}
    source: *recalled

  Asashio:
    navy: japanese
    type: DD
    completed: 1937
    retired: 1944
    displacement: 1961
    length: 118.3 m
    speed: 35 kn
    main:
      calibre: 12.7 cm
      turrets: {A: 2 fore, X: 2 aft, Y: 2 aft}
    torpedoes: {calibre: 24 in, tubes: 8, mounting: centreline}
    names:
      - {name: Asashio, launched: 1936, completed: 1937, retired: 1943}
      - {name: Oshio, launched: 1937, completed: 1937, retired: 1943}
      - {name: Arashio, launched: 1937, completed: 1937, retired: 1943}
      - {name: Michishio, launched: 1937, completed: 1937, retired: 1944}
      - {name: Asagumo, launched: 1937, completed: 1938, retired: 1944}
      - {name: Minegumo, launched: 1937, completed: 1938, retired: 1943}
    source: *recalled

  Kagero:
    navy: japanese
    type: DD
    completed: 1940
    retired: 1947
    displacement: 2033
    length: 118.5 m
    speed: 35.5 kn
    main:
      calibre: 12.7 cm
      turrets: {A: 2 fore, X: 2 aft, Y: 2 aft}
    torpedoes: {calibre: 24 in, tubes: 8, mounting: centreline}
    names:
      - {name: Yukikaze, launched: 1939, completed: 1940, retired: 1947}
      - {name: Tokitsukaze, launched: 1939, completed: 1940, retired: 1943}
      - {name: Amatsukaze, launched: 1939, completed: 1940, retired: 1945}
      - {name: Hatsukaze, launched: 1939, completed: 1940, retired: 1943}
    source: *recalled

  Shiratsuyu:
    navy: japanese
    type: DD
    completed: 1937
    retired: 1944
    displacement: 1685
    length: 107.5 m
    speed: 34 kn
    main:
      calibre: 12.7 cm
      turrets: {A: 2 fore, X: 1 aft, Y: 2 aft}
    torpedoes: {calibre: 24 in, tubes: 8, mounting: centreline}
    names:
      - {name: Yudachi, launched: 1936, completed: 1937, retired: 1942}
      - {name: Samidare, launched: 1935, completed: 1937, retired: 1944}
      - {name: Murasame, launched: 1935, completed: 1937, retired: 1943}
      - {name: Harusame, launched: 1935, completed: 1937, retired: 1944}
      - {name: Yamakaze, launched: 1936, completed: 1937, retired: 1942}
      - {name: Kawakaze, launched: 1936, completed: 1937, retired: 1943}
    source: *recalled

  # As strengthened in the 1930s, which cost them speed.
  Fubuki:
    navy: japanese
    type: DD
    completed: 1928
    retired: 1945
    displacement: 2050
    length: 118.4 m
    speed: 34 kn
    main:
      calibre: 12.7 cm
      turrets: {A: 2 fore, X: 2 aft, Y: 2 aft}
    torpedoes: {calibre: 24 in, tubes: 9, mounting: centreline}
    names:
      - {name: Fubuki, launched: 1927, completed: 1928, retired: 1942}
      - {name: Hatsuyuki, launched: 1928, completed: 1929, retired: 1943}
      - {name: Shirayuki, launched: 1928, completed: 1928, retired: 1943}
      - {name: Murakumo, launched: 1928, completed: 1929, retired: 1942}
      - {name: Shirakumo, launched: 1927, completed: 1928, retired: 1944}
      - {name: Shikinami, launched: 1929, completed: 1929, retired: 1944}
      - {name: Ushio, launched: 1930, completed: 1931, retired: 1945}
      - {name: Sazanami, launched: 1931, completed: 1932, retired: 1944}
    source: *recalled

  Kamikaze:
    navy: japanese
    type: DD
    completed: 1923
    retired: 1945
    displacement: 1270
    length: 102.6 m
    speed: 36 kn
    main:
      calibre: 12 cm
      turrets: {fore: 1 fore, midships: 2 midships, aft: 1 aft}
    torpedoes: {calibre: 533 mm, tubes: 6, mounting: centreline}
    names:
      - {name: Harukaze, launched: 1922, completed: 1923, retired: 1945}
      - {name: Hatakaze, launched: 1924, completed: 1924, retired: 1945}
      - {name: Asakaze, launched: 1922, completed: 1923, retired: 1944}
    source: *recalled

  Shokaku:
    navy: japanese
    type: CV
    completed: 1941
    retired: 1944
    displacement: 25675
    length: 257.5 m
    speed: 34 kn
    armour: {belt: 165 mm, deck: 132 mm}
    main:
      calibre: 12.7 cm
      turrets: {port: 8 port, starboard: 8 starboard}
    names:
      - {name: Shokaku, launched: 1939, completed: 1941, retired: 1944}
      - {name: Zuikaku, launched: 1939, completed: 1941, retired: 1944}
    source: *recalled

  Hiryu:
    navy: japanese
    type: CV
    completed: 1939
    retired: 1942
    displacement: 17300
    length: 227.4 m
    speed: 34 kn
    armour: {belt: 90 mm, deck: 56 mm}
    main:
      calibre: 12.7 cm
      turrets: {port: 6 port, starboard: 6 starboard}
    names:
      - {name: Hiryu, launched: 1937, completed: 1939, retired: 1942}
    source: *recalled

  I-15:
    navy: japanese
    type: SS
    completed: 1940
    retired: 1945
    displacement: 2198
    length: 108.7 m
    speed: 23 kn
    main:
      calibre: 14 cm
      turrets: {deck: 1 aft}
    torpedoes: {calibre: 21 in, tubes: 6, mounting: submerged}
    names:
      - {name: I-19, launched: 1939, completed: 1941, retired: 1943}
      - {name: I-26, launched: 1940, completed: 1941, retired: 1944}
    source: *recalled
