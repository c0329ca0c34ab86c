# British and Australian ships of the Second World War. Displacements are standard, in long tons.
ships:
  King George V (1940):
    navy: british
    type: BB
    completed: 1940
    retired: 1957
    displacement: 36727
    length: 745 ft
    speed: 28 kn
    armour: {belt: 14.7 in, deck: 6 in, turret: 12.75 in}
    main:
      calibre: 14 in
      turrets: {A: 4 fore, B: 2 fore, Y: 4 aft}
    secondary: {calibre: 5.25 in, guns: 16}
    names:
      - {name: King George V, launched: 1939, completed: 1940, retired: 1957}
      - {name: Prince of Wales, launched: 1939, completed: 1941, retired: 1941}
      - {name: Duke of York, launched: 1940, completed: 1941, retired: 1957}
    source: &recalled Commonly published figures, recalled by a language model and not checked against a reference.

  # All three turrets stood forward of the bridge; X could not fire dead ahead.
  Nelson:
    navy: british
    type: BB
    completed: 1927
    retired: 1948
    displacement: 33313
    length: 710 ft
    speed: 23 kn
    armour: {belt: 14 in, deck: 6.25 in, turret: 16 in}
    main:
      calibre: 16 in
      turrets: {A: 3 fore, B: 3 fore, X: 3 fore}
    secondary: {calibre: 6 in, guns: 12}
    torpedoes: {calibre: 24.5 in, tubes: 2, mounting: submerged}
    names:
      - {name: Nelson, launched: 1925, completed: 1927, retired: 1948}
      - {name: Rodney, launched: 1925, completed: 1927, retired: 1948}
    source: *recalled

  # As in 1941.
  Hood:
    navy: british
    type: BC
    completed: 1920
    retired: 1941
    displacement: 42100
    length: 860 ft
    speed: 30 kn
    armour: {belt: 12 in, deck: 3 in, turret: 15 in}
    main:
      calibre: 15 in
      turrets: {A: 2 fore, B: 2 fore, X: 2 aft, Y: 2 aft}
    secondary: {calibre: 4 in, guns: 14}
    torpedoes: {calibre: 21 in, tubes: 4, mounting: sides}
    names:
      - {name: Hood, launched: 1918, completed: 1920, retired: 1941}
    source: *recalled

  # As rebuilt in 1939, not as she served in the First World War.
  Renown:
    navy: british
    type: BC
    completed: 1916
    retired: 1948
    displacement: 30750
    length: 794 ft
    speed: 30 kn
    armour: {belt: 9 in, deck: 5 in, turret: 9 in}
    main:
      calibre: 15 in
      turrets: {A: 2 fore, B: 2 fore, Y: 2 aft}
    secondary: {calibre: 4.5 in, guns: 20}
    torpedoes: {calibre: 21 in, tubes: 8, mounting: sides}
    names:
      - {name: Renown, launched: 1916, completed: 1916, retired: 1948}
    source: *recalled

  # As in 1941, not as she served in the First World War.
  Repulse:
    navy: british
    type: BC
    completed: 1916
    retired: 1941
    displacement: 32000
    length: 794 ft
    speed: 28.5 kn
    armour: {belt: 9 in, deck: 5.75 in, turret: 9 in}
    main:
      calibre: 15 in
      turrets: {A: 2 fore, B: 2 fore, Y: 2 aft}
    secondary: {calibre: 4 in, guns: 9}
    torpedoes: {calibre: 21 in, tubes: 8, mounting: sides}
    names:
      - {name: Repulse, launched: 1916, completed: 1916, retired: 1941}
    source: *recalled

  # Berwick and Suffolk as refitted. Norfolk had no such belt, and kept her eight tubes.
  County:
    navy: british
    type: CA
    completed: 1928
    retired: 1950
    displacement: 10400
    length: 630 ft
    speed: 31.5 kn
    armour: {belt: 4.5 in, deck: 35 mm, turret: 1 in}
    main:
      calibre: 8 in
      turrets: {A: 2 fore, B: 2 fore, X: 2 aft, Y: 2 aft}
    secondary: {calibre: 4 in, guns: 8}
    names:
      - {name: Berwick, launched: 1926, completed: 1928, retired: 1948}
      - {name: Norfolk, launched: 1928, completed: 1930, retired: 1950}
      - {name: Suffolk, launched: 1926, completed: 1928, retired: 1948}
    source: *recalled

  # As in 1942. She had four 4 in guns at the River Plate.
  Exeter:
    navy: british
    type: CA
    completed: 1931
    retired: 1942
    displacement: 8390
    length: 575 ft
    speed: 32 kn
    armour: {belt: 3 in, deck: 1.5 in, turret: 1 in}
    main:
      calibre: 8 in
      turrets: {A: 2 fore, B: 2 fore, Y: 2 aft}
    secondary: {calibre: 4 in, guns: 8}
    torpedoes: {calibre: 21 in, tubes: 6, mounting: sides}
    names:
      - {name: Exeter, launched: 1929, completed: 1931, retired: 1942}
    source: *recalled

  Perth:
    navy: british
    type: CL
    completed: 1936
    retired: 1942
    displacement: 6830
    length: 562 ft
    speed: 32.5 kn
    armour: {belt: 3 in, deck: 1.25 in, turret: 1 in}
    main:
      calibre: 6 in
      turrets: {A: 2 fore, B: 2 fore, X: 2 aft, Y: 2 aft}
    secondary: {calibre: 4 in, guns: 8}
    torpedoes: {calibre: 21 in, tubes: 8, mounting: sides}
    names:
      - {name: Perth, launched: 1934, completed: 1936, retired: 1942}
    source: *recalled

  Fiji:
    navy: british
    type: CL
    completed: 1940
    retired: 1962
    displacement: 8530
    length: 555.5 ft
    speed: 31.5 kn
    armour: {belt: 3.5 in, deck: 2 in, turret: 2 in}
    main:
      calibre: 6 in
      turrets: {A: 3 fore, B: 3 fore, X: 3 aft, Y: 3 aft}
    secondary: {calibre: 4 in, guns: 8}
    torpedoes: {calibre: 21 in, tubes: 6, mounting: sides}
    names:
      - {name: Kenya, launched: 1939, completed: 1940, retired: 1962}
      - {name: Nigeria, launched: 1939, completed: 1940, retired: 1957}
      - {name: Jamaica, launched: 1940, completed: 1942, retired: 1960}
    source: *recalled

  Tribal (1938):
    navy: british
    type: DD
    completed: 1938
    retired: 1949
    displacement: 1891
    length: 377 ft
    speed: 36 kn
    main:
      calibre: 4.7 in
      turrets: {A: 2 fore, B: 2 fore, X: 2 aft, Y: 2 aft}
    torpedoes: {calibre: 21 in, tubes: 4, mounting: centreline}
    names:
      - {name: Cossack, launched: 1937, completed: 1938, retired: 1941}
      - {name: Maori, launched: 1937, completed: 1939, retired: 1942}
      - {name: Eskimo, launched: 1937, completed: 1938, retired: 1949}
      - {name: Nubian, launched: 1937, completed: 1938, retired: 1949}
    source: *recalled

  J:
    navy: british
    type: DD
    completed: 1939
    retired: 1949
    displacement: 1690
    length: 356.5 ft
    speed: 36 kn
    main:
      calibre: 4.7 in
      turrets: {A: 2 fore, B: 2 fore, X: 2 aft}
    torpedoes: {calibre: 21 in, tubes: 10, mounting: centreline}
    names:
      - {name: Jervis, launched: 1938, completed: 1939, retired: 1949}
      - {name: Juno, launched: 1938, completed: 1939, retired: 1941}
      - {name: Jackal, launched: 1938, completed: 1939, retired: 1942}
      - {name: Jaguar, launched: 1938, completed: 1939, retired: 1942}
      - {name: Jupiter, launched: 1938, completed: 1939, retired: 1942}
    source: *recalled

  # Hesperus, laid down for Brazil, had no Y gun.
  H:
    navy: british
    type: DD
    completed: 1936
    retired: 1948
    displacement: 1340
    length: 323 ft
    speed: 36 kn
    main:
      calibre: 4.7 in
      turrets: {A: 1 fore, B: 1 fore, X: 1 aft, Y: 1 aft}
    torpedoes: {calibre: 21 in, tubes: 8, mounting: centreline}
    names:
      - {name: Hotspur, launched: 1936, completed: 1936, retired: 1948}
      - {name: Havock, launched: 1936, completed: 1937, retired: 1942}
      - {name: Hesperus, launched: 1939, completed: 1940, retired: 1946}
      - {name: Hasty, launched: 1936, completed: 1936, retired: 1942}
    source: *recalled

  E:
    navy: british
    type: DD
    completed: 1934
    retired: 1942
    displacement: 1405
    length: 329 ft
    speed: 35.5 kn
    main:
      calibre: 4.7 in
      turrets: {A: 1 fore, B: 1 fore, X: 1 aft, Y: 1 aft}
    torpedoes: {calibre: 21 in, tubes: 8, mounting: centreline}
    names:
      - {name: Electra, launched: 1934, completed: 1934, retired: 1942}
      - {name: Encounter, launched: 1934, completed: 1934, retired: 1942}
    source: *recalled

  Illustrious:
    navy: british
    type: CV
    completed: 1940
    retired: 1968
    displacement: 23000
    length: 740 ft
    speed: 30.5 kn
    armour: {belt: 4.5 in, deck: 3 in}
    main:
      calibre: 4.5 in
      turrets: {port: 8 port, starboard: 8 starboard}
    names:
      - {name: Illustrious, launched: 1939, completed: 1940, retired: 1955}
      - {name: Formidable, launched: 1939, completed: 1940, retired: 1953}
      - {name: Victorious, launched: 1939, completed: 1941, retired: 1968}
    source: *recalled

  T (1938):
    navy: british
    type: SS
    completed: 1938
    retired: 1969
    displacement: 1090
    length: 275 ft
    speed: 15 kn
    main:
      calibre: 4 in
      turrets: {deck: 1 fore}
    torpedoes: {calibre: 21 in, tubes: 10, mounting: submerged}
    names:
      - {name: Truant, launched: 1939, completed: 1939, retired: 1945}
      - {name: Trident, launched: 1938, completed: 1939, retired: 1946}
    source: *recalled
