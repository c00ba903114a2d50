-- A database as schema 0002 wrote it. Every later version must open it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE entries (
	table_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	seat INTEGER, 
	base INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	forced TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES game_tables (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('40b4b17ea53a510d3c73a360',0,'start',NULL,0,'[]','[]',1.79817484471220970154e+09);
INSERT INTO "entries" VALUES('40b4b17ea53a510d3c73a360',1,'person',0,0,'["place B3"]','["place A3"]',1.79817484476704740527e+09);
INSERT INTO "entries" VALUES('40b4b17ea53a510d3c73a360',2,'person',0,2,'["place A2"]','[]',1.79817484477207851405e+09);
INSERT INTO "entries" VALUES('40b4b17ea53a510d3c73a360',3,'person',0,3,'["corporation K1"]','[]',1.79817484478076529503e+09);
INSERT INTO "entries" VALUES('40b4b17ea53a510d3c73a360',4,'person',0,4,'["pick N01"]','[]',1.79817484478859090802e+09);
INSERT INTO "entries" VALUES('40b4b17ea53a510d3c73a360',5,'person',0,5,'["use K1"]','[]',1.79817484480168223379e+09);
INSERT INTO "entries" VALUES('40b4b17ea53a510d3c73a360',6,'person',0,6,'["pay heat"]','[]',1.79817484481037497519e+09);
INSERT INTO "entries" VALUES('40b4b17ea53a510d3c73a360',7,'person',0,7,'["take yellow"]','[]',1798174844.8163);
INSERT INTO "entries" VALUES('40b4b17ea53a510d3c73a360',8,'person',0,8,'["play G19"]','[]',1.79817484483287382121e+09);
CREATE TABLE game_tables (
	id VARCHAR(32) NOT NULL, 
	game TEXT NOT NULL, 
	rules INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	options TEXT NOT NULL, 
	one_screen BOOLEAN NOT NULL, 
	owner_digest VARCHAR(64), 
	pace DOUBLE NOT NULL, 
	created DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	to_move INTEGER, 
	scores TEXT NOT NULL, 
	move_count INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, known_deal BOOLEAN DEFAULT 0 NOT NULL, winners TEXT DEFAULT '[]' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "game_tables" VALUES('40b4b17ea53a510d3c73a360','mars-dice',1,'4','{"board": "a", "free_actions": "between", "extra_cards": false}',1,'9a505334c01a0adbf26d02332151e13fadfe0ce2fa0baa91189031529a74d4bf',0.0,1.79817484470390558243e+09,8,0,'[0]',9,1.79817484483311200143e+09,1,'[]');
CREATE TABLE seats (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	bot TEXT, 
	token_digest VARCHAR(64), 
	token TEXT, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES game_tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('40b4b17ea53a510d3c73a360',0,'Zoë 星',NULL,'24c49f054ef4db6d08de75cf7d3d4f8b1b8640191de5c91387acad78a3b7e517','3FOEat06E5LZw4v69e1ItZ5ReOacepeH');
CREATE TABLE server_keys (
	purpose VARCHAR(32) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (purpose)
);
CREATE INDEX ix_game_tables_created ON game_tables (created);
CREATE INDEX ix_game_tables_owner_digest ON game_tables (owner_digest);
COMMIT;
