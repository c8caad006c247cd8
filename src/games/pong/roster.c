#include "games/pong/roster.h"

#include "art/pong.h"

// clang-format off
const Rival PONG_ROSTER[RIVAL_COUNT] = {
    {"PIP", "Skyline Roof", "Banana: it swings wide, and bends back.",
     "My roof, my rules!", "Told you. My roof!", "Whoa. Teach me that one?",
     &pong_face_pip, &pong_rooftop, &pong_rooftop_side,
     RGB(0xb4f04a), RGB(0x4a3a86), RGB(0xffd890),
     RGB(0x141048), RGB(0x150f36), SHOT_BANANA, 5, 0,
     {"........."
      "........."
      "........."
      "........."
      "........."
      "........."
      ".........",

      "........."
      "....o...."
      "........."
      "........."
      "........."
      "....o...."
      "........."}},
    {"CORAL", "Sunset Beach", "Breaker: it rolls like a wave, then settles.",
     "Surf's up. Try to stay dry.", "Wipeout! Paddle back out.", "Totally schooled. Respect.",
     &pong_face_coral, &pong_beach, &pong_beach_side,
     RGB(0xff7a8a), RGB(0xb9793f), RGB(0xfff0c8),
     RGB(0x2a4a9c), RGB(0x6a3a2c), SHOT_WAVE, 7, 0,
     {"........."
      "..o......"
      "........."
      "........."
      "........."
      "......o.."
      ".........",

      "........."
      "..o...o.."
      "........."
      "....o...."
      "........."
      "..o...o.."
      "........."}},
    {"FLOE", "Aurora Rink", "Frost: smash it back, or your bat freezes.",
     "Do mind the stones, old bean.", "Rather put you on ice, what?", "Oh, jolly well played.",
     &pong_face_floe, &pong_ice_rink, &pong_ice_rink_side,
     RGB(0xc8b4ff), RGB(0x8fb6dc), RGB(0xe6f6ff),
     RGB(0x050c2c), RGB(0x27446e), SHOT_FROST, 7, 2,
     {"........."
      "........."
      "........."
      "....u...."
      "........."
      "........."
      ".........",

      "........."
      "........."
      "........."
      "..u...d.."
      "........."
      "........."
      "........."}},
    {"ANVIL", "The Foundry", "Cannon: very fast. Smash it, or be stunned.",
     "INPUT: YOU. OUTPUT: SCRAP.", "SCRAP COLLECTED.", "ERROR. ERROR. GOOD GAME.",
     &pong_face_anvil, &pong_foundry, &pong_foundry_side,
     RGB(0xff5a48), RGB(0x57505e), RGB(0xffc23c),
     RGB(0x140a10), RGB(0x1c1218), SHOT_CANNON, 7, -3,
     {"....#...."
      "....#...."
      "........."
      "....#...."
      "........."
      "....#...."
      "....#....",

      "...#.#..."
      "........."
      "....#...."
      ".^.....v."
      "....#...."
      "........."
      "...#.#..."}},
    {"VIXEN", "Lantern Shrine", "Twin: two balls, and both of them count.",
     "Every gate leads somewhere.", "You chased the wrong tail.", "Clever. I shall remember you.",
     &pong_face_vixen, &pong_shrine, &pong_shrine_side,
     RGB(0xffe0d0), RGB(0x9c2c30), RGB(0xffd08a),
     RGB(0x0e1636), RGB(0x101e26), SHOT_TWIN, 7, 1,
     {"........."
      "....A...."
      "........."
      "........."
      "........."
      "....A...."
      ".........",

      "........."
      "..A...B.."
      "........."
      "....o...."
      "........."
      "..B...A.."
      "........."}},
    {"JINX", "Midnight Fair", "Zigzag: wait for the last turn.",
     "Roll up! Everyone loses!", "No refunds!", "Ha! The joke's on me.",
     &pong_face_jinx, &pong_funfair, &pong_funfair_side,
     RGB(0xff5ad0), RGB(0xb83a6a), RGB(0xffe45c),
     RGB(0x16083a), RGB(0x1e0c30), SHOT_ZIGZAG, 7, 2,
     {"....o...."
      "........."
      "..o...o.."
      "........."
      "..o...o.."
      "........."
      "....o....",

      "..o...o.."
      "........."
      "........."
      ".o..u..o."
      "........."
      "........."
      "..o...o.."}},
    {"WISP", "Hollow Manor", "Phantom: it fades. Follow its shadow.",
     "Now you see it...", "Stay a while. Stay for ever.", "At last, I can rest. Boo.",
     &pong_face_wisp, &pong_manor, &pong_manor_side,
     RGB(0x9cf5a8), RGB(0x4a5c62), RGB(0xb8f0c8),
     RGB(0x061418), RGB(0x0a1618), SHOT_PHANTOM, 7, -1,
     {"..#...#.."
      "........."
      "....#...."
      "........."
      "....#...."
      "........."
      "..#...#..",

      "...A....."
      ".#.....#."
      "........."
      "....d...."
      "........."
      ".#.....#."
      ".....A..."}},
    {"ZENITH", "High Orbit", "The champion knows every trick.",
     "Seven rivals. I taught them all.", "Come back when you can fly.", "The sky is yours, champion.",
     &pong_face_zenith, &pong_orbit, &pong_orbit_side,
     RGB(0xffd84a), RGB(0x5a5c94), RGB(0xd0b8ff),
     RGB(0x03030e), RGB(0x0a0a1e), SHOT_COUNT, 11, 0,
     {"........."
      "........."
      "........."
      "....@...."
      "........."
      "........."
      ".........",

      "........."
      "..A......"
      "........."
      "....@...."
      "........."
      "......A.."
      ".........",

      "....#...."
      "..A...B.."
      "........."
      ".u..@..d."
      "........."
      "..B...A.."
      "....#...."}},
};
// clang-format on

const ShotLook PONG_SHOTS[SHOT_COUNT] = {
    [SHOT_PLAIN] = {"", INK_WHITE},
    [SHOT_SMASH] = {"SMASH", RGB(0xffc23c)},
    [SHOT_COMET] = {"COMET", RGB(0x6ae8ff)},
    [SHOT_BANANA] = {"BANANA", RGB(0xffe45c)},
    [SHOT_WAVE] = {"BREAKER", RGB(0x5cf0d0)},
    [SHOT_FROST] = {"FROST", RGB(0xb8e4ff)},
    [SHOT_CANNON] = {"CANNON", RGB(0xff6a2a)},
    [SHOT_TWIN] = {"TWIN", RGB(0xff9a7a)},
    [SHOT_ZIGZAG] = {"ZIGZAG", RGB(0xff7ae0)},
    [SHOT_PHANTOM] = {"PHANTOM", RGB(0x9cf5a8)},
};
