PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE rooms (
        tick INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE, expires REAL NOT NULL, room TEXT NOT NULL);
INSERT INTO "rooms" VALUES(5,'H5HDPX',1773230400.0,'{"kind":"duel","rules":"4x6","moved":1773144000.0,"round":1,"players":[{"id":1,"seat":"1d22a395b910bc28971cd133869dcce9b009422e5306182f6b9d0361ea74ea41","name":"Fox","seen":1773144000.0,"back":1773144000.0,"watches":false,"wins":0,"secret":"3632","turns":[{"guess":"1122","black":3,"white":0,"before":1296,"after":20,"marks":null}],"resigned":false,"wants_rematch":false},{"id":2,"seat":"618405b577bb0e60ba4df846b739b9c40a64cbbd13274303de72268b6504987f","name":"Wren","seen":1773144000.0,"back":1773144000.0,"watches":false,"wins":0,"secret":"1123","turns":[],"resigned":false,"wants_rematch":false}],"joined":2,"version":5,"secrets":[],"is_ended":false,"is_claimed":false,"is_closed":false,"hides_names":false,"format":1}');
INSERT INTO "rooms" VALUES(9,'J9HMY9',1773230400.0,'{"kind":"race","rules":"4x6","moved":1773144000.0,"round":1,"players":[{"id":1,"seat":"6ffa5f101ed6520f662ce4827248f1577fb4271bed78d06b5e93ca82818ac273","name":"Fox","seen":1773144000.0,"back":1773144000.0,"watches":false,"wins":0,"secret":null,"turns":[],"resigned":false,"wants_rematch":false},{"id":2,"seat":"618405b577bb0e60ba4df846b739b9c40a64cbbd13274303de72268b6504987f","name":"Wren","seen":1773144000.0,"back":1773144000.0,"watches":false,"wins":0,"secret":null,"turns":[{"guess":"1122","black":1,"white":0,"before":1296,"after":256,"marks":null}],"resigned":false,"wants_rematch":false}],"joined":2,"version":4,"secrets":["3632"],"is_ended":false,"is_claimed":false,"is_closed":false,"hides_names":false,"format":1}');
CREATE INDEX by_expiry ON rooms (expires);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('rooms',9);
COMMIT;
