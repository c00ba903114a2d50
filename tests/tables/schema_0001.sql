-- A database as schema 0001 wrote it. Every later version must open it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',0,'start',NULL,0,'[]','[]',1.79816508881068611146e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',1,'person',0,0,'["bid UNC"]','[]',1.79816508881422424314e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',2,'person',0,1,'["price 592"]','[]',1.79816508881638121609e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',3,'bot',1,2,'["pass"]','[]',1.79816508998591089241e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',4,'undo',0,1,'[]','[]',1.79816509000952386857e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',5,'person',0,1,'["price 168"]','[]',1.79816509001240134235e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',6,'bot',1,2,'["pass"]','[]',1.7981650900171785354e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',7,'person',0,3,'["bid SBC"]','[]',1.79816509003746247295e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',8,'person',0,4,'["price 354"]','[]',1.79816509004070329666e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',9,'bot',1,5,'["bid UNC"]','[]',1.79816509004614520075e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',10,'bot',1,6,'["price 309"]','[]',1.79816509005035781863e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',11,'person',0,7,'["pass"]','[]',1.79816509006579279897e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',12,'bot',1,8,'["bid RL"]','[]',1.79816509007093405726e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',13,'bot',1,9,'["price 66"]','[]',1.79816509007503700255e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',14,'person',0,10,'["buy OLS"]','[]',1.79816509009087562563e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',15,'person',0,11,'["lay A7 5M 3"]','["pass"]',1.79816509009349584577e+09);
INSERT INTO "entries" VALUES('bacf2a49ab14f6660145e7f9',16,'bot',1,13,'["buy T"]','[]',1.79816509009818601607e+09);
INSERT INTO "entries" VALUES('fed32c46cdc431cb973a3628',0,'start',NULL,0,'[]','[]',1.79816509012101078028e+09);
INSERT INTO "entries" VALUES('fed32c46cdc431cb973a3628',1,'person',0,0,'["buy OLS"]','[]',1.79816509012340331082e+09);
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
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "game_tables" VALUES('bacf2a49ab14f6660145e7f9','21moon',1,'7','{"consent": true}',1,'9a505334c01a0adbf26d02332151e13fadfe0ce2fa0baa91189031529a74d4bf',0.5,1.7981650888084118366e+09,16,0,'[286, 315]',14,1.79816509009835219382e+09);
INSERT INTO "game_tables" VALUES('fed32c46cdc431cb973a3628','21moon',1,'8','{"consent": false}',0,NULL,0.0,1.79816509012008523939e+09,1,0,'[600, 600]',1,1.79816509012359499928e+09);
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
INSERT INTO "seats" VALUES('bacf2a49ab14f6660145e7f9',0,'Zoë 星',NULL,'bed6921480ef8766185bd357f21b6c5ed9293cba43a6c662e242696da1675fe9','7mKpfedXUcXfGWybubdzG5RkSuMWb7zC');
INSERT INTO "seats" VALUES('bacf2a49ab14f6660145e7f9',1,'Kepler','random',NULL,NULL);
INSERT INTO "seats" VALUES('fed32c46cdc431cb973a3628',0,'Ann',NULL,'bd7d213c7dd404b348abde7a3c05d9a7fa71beb29d2571c7b7be5beebe07fd65',NULL);
INSERT INTO "seats" VALUES('fed32c46cdc431cb973a3628',1,'Bo',NULL,'f6059deae03595688e64ed5cb3f0d6de276355bc410970d7451369a8fa042f6e',NULL);
CREATE TABLE server_keys (
	purpose VARCHAR(32) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (purpose)
);
INSERT INTO "server_keys" VALUES('csrf','e350b8ca62d01c942a80794da0bb10b2efa0ccb331ee5c858aada37b9f12e25e');
CREATE INDEX ix_game_tables_created ON game_tables (created);
CREATE INDEX ix_game_tables_owner_digest ON game_tables (owner_digest);
COMMIT;
