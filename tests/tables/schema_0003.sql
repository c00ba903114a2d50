-- A database as schema 0003 wrote it. Every later version must open it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE alerts (
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	address TEXT NOT NULL, 
	call TEXT, 
	due DOUBLE, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES game_tables (id) ON DELETE CASCADE
);
INSERT INTO "alerts" VALUES('c3d4cbf5f3c10e01c8abaed9',1,'json://127.0.0.1:9/zoe','answer',1.79820054691563177107e+09,0);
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
INSERT INTO "entries" VALUES('c3d4cbf5f3c10e01c8abaed9',0,'start',NULL,0,'[]','[]',1.79820051534418559073e+09);
INSERT INTO "entries" VALUES('c3d4cbf5f3c10e01c8abaed9',1,'start',NULL,0,'[]','[]',1.79820051535111856463e+09);
INSERT INTO "entries" VALUES('c3d4cbf5f3c10e01c8abaed9',2,'person',2,0,'["pass"]','[]',1.79820051535618042944e+09);
INSERT INTO "entries" VALUES('c3d4cbf5f3c10e01c8abaed9',3,'person',0,1,'["pass"]','[]',1.79820051535779953e+09);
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
	updated DOUBLE NOT NULL, known_deal BOOLEAN DEFAULT 0 NOT NULL, winners TEXT DEFAULT '[]' NOT NULL, host INTEGER, affairs TEXT DEFAULT '{}' NOT NULL, revision INTEGER DEFAULT '0' NOT NULL, news INTEGER DEFAULT '0' NOT NULL, deadline DOUBLE, pending_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "game_tables" VALUES('c3d4cbf5f3c10e01c8abaed9','star-architect',1,'5','{"stacked_decks": false}',0,NULL,0.0,1.79820051534092807772e+09,3,1,'[1, 1, 1]',2,1.79820051535753822327e+09,1,'[]',0,'{"rules":{"clock":{"seconds":86400,"increment":3600,"on_timeout":"bot"}},"times":{"left":[86400,86400.0,86400],"running":1,"since":1798200515.141388,"furthest":2},"proposal":{"number":4,"kind":"undo","seat":2,"waiting":[0,1],"base":0},"orders":[{"seat":2,"text":"hire none always","memory":{"turn":1,"seen":["H01","H06"],"affordable":["H01"]},"at":2,"moves":[]}],"alerts":[1],"news":4}',7,4,1.79828691514138793946e+09,NULL);
CREATE TABLE messages (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	seat INTEGER, 
	name TEXT NOT NULL, 
	text TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES game_tables (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('c3d4cbf5f3c10e01c8abaed9',1,'joined',2,'Cy','',1.79820051535121941564e+09);
INSERT INTO "messages" VALUES('c3d4cbf5f3c10e01c8abaed9',2,'started',NULL,'','',1.79820051535121941564e+09);
INSERT INTO "messages" VALUES('c3d4cbf5f3c10e01c8abaed9',3,'chat',2,'Cy','Good luck',1.79820051535938191418e+09);
INSERT INTO "messages" VALUES('c3d4cbf5f3c10e01c8abaed9',4,'asked_undo',2,'Cy','',1.79820051691538524622e+09);
CREATE TABLE pulse (
	name VARCHAR(32) NOT NULL, 
	until DOUBLE NOT NULL, 
	lost DOUBLE NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "pulse" VALUES('clocks',1.79820063630544877048e+09,1.16406083106994628906e+00);
CREATE TABLE seat_keys (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	token_digest VARCHAR(64) NOT NULL, 
	browser_digest VARCHAR(64), 
	salt VARCHAR(32), 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES game_tables (id) ON DELETE CASCADE
);
INSERT INTO "seat_keys" VALUES('c3d4cbf5f3c10e01c8abaed9',0,0,'41bb609f3d8de45661383fab23b4ca7a73b85350419368477b68ed7db35db88b','9a505334c01a0adbf26d02332151e13fadfe0ce2fa0baa91189031529a74d4bf','ecf6f8d8b1b8ef5692eda06eb7cde807');
INSERT INTO "seat_keys" VALUES('c3d4cbf5f3c10e01c8abaed9',1,1,'2a39ef9db0463ec1fa9e9da45e2e1f89c02ad4a018bef124bbc9152ba1bbd613',NULL,NULL);
INSERT INTO "seat_keys" VALUES('c3d4cbf5f3c10e01c8abaed9',2,2,'728ba81ab37e13a47edb44631e9ccf4d55e4f83a0e0cc0e4368d99fb9029aed3',NULL,NULL);
CREATE TABLE "seats" (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	bot TEXT, 
	open BOOLEAN DEFAULT 0 NOT NULL, 
	notes TEXT DEFAULT '' NOT NULL, 
	notes_revision INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES game_tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('c3d4cbf5f3c10e01c8abaed9',0,'Ann',NULL,0,'',0);
INSERT INTO "seats" VALUES('c3d4cbf5f3c10e01c8abaed9',1,'Zoë 星',NULL,0,'Build early',1);
INSERT INTO "seats" VALUES('c3d4cbf5f3c10e01c8abaed9',2,'Cy',NULL,0,'',0);
CREATE TABLE server_keys (
	purpose VARCHAR(32) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (purpose)
);
INSERT INTO "server_keys" VALUES('invitations','d649d9e0088e9e19b638f1f1a0efcfb514506f8601cb8deb3e7e2dc85751d893');
CREATE INDEX ix_game_tables_created ON game_tables (created);
CREATE INDEX ix_game_tables_deadline ON game_tables (deadline);
CREATE INDEX ix_game_tables_pending_since ON game_tables (pending_since);
CREATE INDEX ix_seat_keys_browser_digest ON seat_keys (browser_digest);
CREATE INDEX ix_alerts_due ON alerts (due);
COMMIT;
