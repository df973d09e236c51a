BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE events (
	table_id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	seat INTEGER, 
	action TEXT, 
	action_id TEXT, 
	data JSON, 
	CONSTRAINT pk_events PRIMARY KEY (table_id, seq), 
	CONSTRAINT fk_events_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES(1,0,'open',1800000000.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "block"}, "1": {"bot": "easy"}}, "secret": "d1f7792476dc37fac706c2286ee57bce96fd4952c6686ad34ea37fbf18c32696", "deal": {"hands": [["3-3", "6-1", "6-0"], ["5-4", "5-2", "3-1"]], "rest": ["6-4", "3-0", "2-2", "5-3", "1-0", "2-0", "4-0", "5-1", "3-2", "5-5", "6-6", "0-0", "4-2", "6-5", "4-4", "5-0", "4-1", "6-3", "6-2", "1-1", "4-3", "2-1"], "lot": 0}, "next_secret": "a08cc32ac6cf5f127ad9097794bc63245e2779b7575eda4e31a4cf14ebe2af0b"}');
INSERT INTO "events" VALUES(1,1,'action',1800000001.625,0,'3-3','move-0',NULL);
INSERT INTO "events" VALUES(1,2,'action',1800000002.25,1,'3-1@A',NULL,NULL);
INSERT INTO "events" VALUES(1,3,'action',1800000003.0,0,'6-1@A','move-1',NULL);
INSERT INTO "events" VALUES(1,4,'action',1800000003.625,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(1,5,'action',1800000004.375,0,'6-0@A','move-2',NULL);
INSERT INTO "events" VALUES(2,0,'open',1800000005.0,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "draw"}, "1": {"bot": "easy"}}, "secret": "531802f6dfbd4f97c6ee0d026eae638bfe7ba51ec7708c8420a179dd36cd089d", "deal": {"hands": [["4-4", "3-1", "0-0"], ["6-6", "5-4", "4-3"]], "rest": ["6-1", "4-0", "6-4", "2-2", "6-2", "4-1", "5-3", "1-1", "1-0", "3-2", "6-5", "5-1", "3-3", "5-2", "3-0", "2-1", "4-2", "6-0", "5-5", "2-0", "6-3", "5-0"], "lot": 0}, "next_secret": "9f20ca25b14482f43f98edbc4f52f86290a1760a603221d8b28601fea4bdc6dc"}');
INSERT INTO "events" VALUES(2,1,'action',1800000005.625,1,'6-6',NULL,NULL);
INSERT INTO "events" VALUES(2,2,'action',1800000006.375,0,'draw','move-3',NULL);
INSERT INTO "events" VALUES(2,3,'action',1800000007.125,0,'6-1@A','move-4',NULL);
INSERT INTO "events" VALUES(2,4,'action',1800000007.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,5,'action',1800000008.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(2,6,'action',1800000008.75,1,'6-4@B',NULL,NULL);
INSERT INTO "events" VALUES(2,7,'action',1800000009.75,0,'3-1@A','move-5',NULL);
INSERT INTO "events" VALUES(2,8,'action',1800000010.625,1,'4-3@B',NULL,NULL);
INSERT INTO "events" VALUES(2,9,'action',1800000011.375,0,'draw','move-6',NULL);
INSERT INTO "events" VALUES(2,10,'action',1800000012.125,0,'draw','move-7',NULL);
INSERT INTO "events" VALUES(2,11,'action',1800000012.875,0,'draw','move-8',NULL);
INSERT INTO "events" VALUES(2,12,'action',1800000013.625,0,'draw','move-9',NULL);
INSERT INTO "events" VALUES(2,13,'action',1800000014.375,0,'5-3@A','move-10',NULL);
INSERT INTO "events" VALUES(2,14,'action',1800000015.0,1,'5-4@A',NULL,NULL);
INSERT INTO "events" VALUES(2,15,'action',1800000015.75,0,'4-4@A','move-11',NULL);
INSERT INTO "events" VALUES(2,16,'action',1800000016.375,1,'4-0@A',NULL,NULL);
INSERT INTO "events" VALUES(3,0,'open',1800000016.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "muggins"}, "1": {"bot": "easy"}}, "secret": "fbc804e54246cd7c5bd8d78e7259b1efb17e0a4f5c9859edb73d8060d3ca24ae", "deal": {"hands": [["3-2", "3-1", "4-1"], ["5-5", "6-1", "5-2"]], "rest": ["3-0", "4-3", "2-0", "6-4", "2-2", "4-2", "5-4", "6-5", "5-1", "5-0", "1-0", "6-6", "6-3", "6-2", "1-1", "4-4", "5-3", "2-1", "6-0", "3-3", "4-0", "0-0"], "lot": 0}, "next_secret": "abec2ced35a8510bf37dcb59eb872b1781577523e8e3abf3e3c00e0764af96f4"}');
INSERT INTO "events" VALUES(3,1,'action',1800000017.625,0,'3-2','move-12',NULL);
INSERT INTO "events" VALUES(3,2,'action',1800000018.25,1,'5-2@B',NULL,NULL);
INSERT INTO "events" VALUES(3,3,'action',1800000019.0,0,'3-1@A','move-13',NULL);
INSERT INTO "events" VALUES(3,4,'action',1800000019.875,1,'5-5@B',NULL,NULL);
INSERT INTO "events" VALUES(3,5,'action',1800000020.625,0,'4-1@A','move-14',NULL);
INSERT INTO "events" VALUES(4,0,'open',1800000021.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "all-fives"}, "1": {"bot": "easy"}}, "secret": "5c03d4f28a084d7a6a335bc16338b9e4e16b123057b2b0ef7d49e72247d82804", "deal": {"hands": [["5-0", "6-0", "3-2"], ["4-3", "3-1", "6-1"]], "rest": ["1-0", "0-0", "1-1", "6-3", "5-5", "2-0", "5-4", "3-3", "6-6", "5-1", "2-2", "5-2", "4-2", "2-1", "6-5", "4-4", "4-0", "6-2", "6-4", "5-3", "3-0", "4-1"], "lot": 0}, "next_secret": "7493850f77ca38602c4e193b82d5f0bf7f3d324db9a49e1e8b9fd1904fccb2e5"}');
INSERT INTO "events" VALUES(4,1,'action',1800000022.0,0,'5-0','move-15',NULL);
INSERT INTO "events" VALUES(4,2,'action',1800000022.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,3,'action',1800000023.0,1,'1-0@B',NULL,NULL);
INSERT INTO "events" VALUES(4,4,'action',1800000024.0,0,'draw','move-16',NULL);
INSERT INTO "events" VALUES(4,5,'action',1800000024.75,0,'draw','move-17',NULL);
INSERT INTO "events" VALUES(4,6,'action',1800000025.5,0,'1-1@B','move-18',NULL);
INSERT INTO "events" VALUES(4,7,'action',1800000026.375,1,'3-1@B',NULL,NULL);
INSERT INTO "events" VALUES(4,8,'action',1800000027.125,0,'3-2@B','move-19',NULL);
INSERT INTO "events" VALUES(4,9,'action',1800000027.75,1,'6-1@C',NULL,NULL);
INSERT INTO "events" VALUES(4,10,'action',1800000028.5,0,'6-0@C','move-20',NULL);
INSERT INTO "events" VALUES(4,11,'action',1800000029.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,12,'action',1800000029.5,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(4,13,'action',1800000030.125,1,'5-5@A',NULL,NULL);
INSERT INTO "events" VALUES(4,14,'action',1800000031.125,0,'0-0@C','move-21',NULL);
INSERT INTO "events" VALUES(5,0,'open',1800000031.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "fives-and-threes"}, "1": {"bot": "easy"}}, "secret": "ba3ba7694673edfea2bdf07d44c2dc641e75ca56bdcbf705c76a0b1f4bb3b688", "deal": {"hands": [["5-4", "6-3", "6-0"], ["5-5", "6-4", "1-0"]], "rest": ["5-2", "3-1", "2-2", "5-0", "3-0", "6-1", "6-2", "5-3", "0-0", "6-6", "4-3", "4-1", "4-4", "4-2", "1-1", "2-0", "5-1", "6-5", "2-1", "3-2", "4-0", "3-3"], "lot": 0}, "next_secret": "ad55d942efdfd5f49e41390fd43ab42472879d3d12a628175126c94db1a1c92e"}');
INSERT INTO "events" VALUES(5,1,'action',1800000032.5,0,'5-4','move-22',NULL);
INSERT INTO "events" VALUES(5,2,'action',1800000033.125,1,'6-4@B',NULL,NULL);
INSERT INTO "events" VALUES(5,3,'action',1800000033.875,0,'6-3@B','move-23',NULL);
INSERT INTO "events" VALUES(5,4,'action',1800000034.5,1,'5-5@A',NULL,NULL);
INSERT INTO "events" VALUES(5,5,'action',1800000035.25,0,'pass','move-24',NULL);
INSERT INTO "events" VALUES(5,6,'action',1800000035.875,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(6,0,'open',1800000036.375,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "bergen"}, "1": {"bot": "easy"}}, "secret": "6e9265d3d8254d8f3e6846ab6dae7b927322b3b0fc987e538bdec518ca6a51f4", "deal": {"hands": [["6-5", "3-3", "4-0"], ["5-4", "6-0", "4-1"]], "rest": ["5-3", "5-2", "6-2", "6-1", "4-4", "6-6", "3-0", "5-1", "5-5", "6-4", "4-2", "4-3", "2-0", "1-0", "1-1", "2-2", "5-0", "6-3", "3-1", "2-1", "3-2", "0-0"], "lot": 0}, "next_secret": "be1f3f82cf1303a193bfcc8250d6e5dd3c9bb35adb2ffd1c544ee2ea91bce262"}');
INSERT INTO "events" VALUES(6,1,'action',1800000037.125,0,'3-3','move-25',NULL);
INSERT INTO "events" VALUES(6,2,'action',1800000037.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(6,3,'action',1800000038.125,1,'5-3@A',NULL,NULL);
INSERT INTO "events" VALUES(6,4,'action',1800000039.125,0,'6-5@A','move-26',NULL);
INSERT INTO "events" VALUES(6,5,'action',1800000039.75,1,'6-0@A',NULL,NULL);
INSERT INTO "events" VALUES(6,6,'action',1800000040.5,0,'4-0@A','move-27',NULL);
INSERT INTO "events" VALUES(7,0,'open',1800000041.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "partnership"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "1b6bcf020964783b7a02c1cbfccc2f7dc3a21f174f024e4526a30be1c7bc5304", "deal": {"hands": [["2-1", "5-3", "5-0"], ["3-2", "6-4", "1-0"], ["6-2", "6-1", "5-1"], ["5-5", "4-2", "4-0"]], "rest": ["4-3", "3-3", "6-6", "4-1", "6-3", "5-4", "3-1", "4-4", "2-0", "1-1", "6-0", "6-5", "3-0", "0-0", "2-2", "5-2"], "lot": 1}, "next_secret": "eede2b22cad04e6bd475229db0b607d462d35fbabf453fcf962dc6fd25811dc3"}');
INSERT INTO "events" VALUES(7,1,'action',1800000041.75,3,'5-5',NULL,NULL);
INSERT INTO "events" VALUES(7,2,'action',1800000042.5,0,'5-3@A','move-28',NULL);
INSERT INTO "events" VALUES(7,3,'action',1800000043.125,1,'3-2@A',NULL,NULL);
INSERT INTO "events" VALUES(7,4,'action',1800000043.75,2,'6-2@A',NULL,NULL);
INSERT INTO "events" VALUES(7,5,'action',1800000044.125,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,6,'action',1800000044.875,0,'5-0@B','move-29',NULL);
INSERT INTO "events" VALUES(7,7,'action',1800000045.75,1,'6-4@A',NULL,NULL);
INSERT INTO "events" VALUES(7,8,'action',1800000046.125,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(7,9,'action',1800000046.75,3,'4-0@A',NULL,NULL);
INSERT INTO "events" VALUES(7,10,'action',1800000047.5,0,'pass','move-30',NULL);
INSERT INTO "events" VALUES(7,11,'action',1800000048.125,1,'1-0@A',NULL,NULL);
INSERT INTO "events" VALUES(8,0,'open',1800000048.625,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "cuban"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "28c5344198a948d8bc77ca8b3751c9c4205fa973df773e6eb1515e17f0255170", "deal": {"hands": [["5-3", "6-2", "6-1"], ["4-2", "0-0", "3-0"], ["4-0", "3-1", "6-0"], ["1-0", "6-5", "6-3"]], "rest": ["3-2", "5-5", "4-4", "6-4", "5-0", "4-1", "2-1", "5-1", "4-3", "5-4", "5-2", "1-1", "6-6", "3-3", "2-2", "2-0"], "lot": 2}, "next_secret": "56d4030b39f1e8009a1556564802e2a135528afa2d3461b6b0b1c267a8cc43b4"}');
INSERT INTO "events" VALUES(8,1,'action',1800000049.25,2,'6-0',NULL,NULL);
INSERT INTO "events" VALUES(8,2,'action',1800000049.875,3,'6-5@A',NULL,NULL);
INSERT INTO "events" VALUES(8,3,'action',1800000050.625,0,'5-3@A','move-31',NULL);
INSERT INTO "events" VALUES(8,4,'action',1800000051.5,1,'0-0@B',NULL,NULL);
INSERT INTO "events" VALUES(8,5,'action',1800000052.125,2,'3-1@A',NULL,NULL);
INSERT INTO "events" VALUES(8,6,'action',1800000052.75,3,'1-0@B',NULL,NULL);
INSERT INTO "events" VALUES(8,7,'action',1800000053.5,0,'6-1@A','move-32',NULL);
INSERT INTO "events" VALUES(8,8,'action',1800000054.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,9,'action',1800000054.5,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(8,10,'action',1800000055.125,3,'6-3@A',NULL,NULL);
INSERT INTO "events" VALUES(9,0,'open',1800000055.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "puerto-rican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "f289bfa134d32815e206caa98d314d6d7c3c6c1daae286712ff78faeccb4f17a", "deal": {"hands": [["5-3", "0-0", "6-1"], ["4-0", "4-2", "6-6"], ["3-1", "4-4", "3-3"], ["5-2", "3-2", "2-2"]], "rest": ["5-1", "5-5", "6-2", "4-1", "3-0", "6-4", "2-0", "6-5", "6-0", "5-4", "5-0", "2-1", "1-0", "4-3", "1-1", "6-3"], "lot": 2}, "next_secret": "0e5d8a3d24298c8a42048dc893f5548f2f42930e628606f5cf3a36c9b3fedf86"}');
INSERT INTO "events" VALUES(9,1,'action',1800000056.5,1,'6-6',NULL,NULL);
INSERT INTO "events" VALUES(9,2,'action',1800000056.875,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,3,'action',1800000057.5,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,4,'action',1800000058.5,0,'6-1@A','move-33',NULL);
INSERT INTO "events" VALUES(9,5,'action',1800000059.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,6,'action',1800000059.5,2,'3-1@A',NULL,NULL);
INSERT INTO "events" VALUES(9,7,'action',1800000060.125,3,'3-2@A',NULL,NULL);
INSERT INTO "events" VALUES(9,8,'action',1800000060.875,0,'pass','move-34',NULL);
INSERT INTO "events" VALUES(9,9,'action',1800000061.5,1,'4-2@A',NULL,NULL);
INSERT INTO "events" VALUES(9,10,'action',1800000061.875,2,'4-4@A',NULL,NULL);
INSERT INTO "events" VALUES(9,11,'action',1800000062.5,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(9,12,'action',1800000063.25,0,'pass','move-35',NULL);
INSERT INTO "events" VALUES(9,13,'action',1800000063.875,1,'4-0@A',NULL,NULL);
INSERT INTO "events" VALUES(10,0,'open',1800000064.375,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "dominican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "6f98ad62600d4db710a6d0e1693e22cd04a0768952a1acaaff42f0672833d713", "deal": {"hands": [["2-0", "5-5", "5-1"], ["5-0", "4-4", "3-1"], ["3-2", "4-1", "4-0"], ["6-5", "6-0", "2-2"]], "rest": ["1-0", "4-2", "6-3", "5-4", "5-3", "4-3", "6-1", "6-4", "3-0", "3-3", "6-6", "0-0", "6-2", "5-2", "2-1", "1-1"], "lot": 1}, "next_secret": "aa8d8d394eafb54bb38ed58c0260678645040b73dba7d61ba24d7f6fbdc78d5e"}');
INSERT INTO "events" VALUES(10,1,'action',1800000065.125,0,'5-5','move-36',NULL);
INSERT INTO "events" VALUES(10,2,'action',1800000065.75,1,'5-0@A',NULL,NULL);
INSERT INTO "events" VALUES(10,3,'action',1800000066.125,2,'4-0@A',NULL,NULL);
INSERT INTO "events" VALUES(10,4,'action',1800000066.75,3,'6-5@B',NULL,NULL);
INSERT INTO "events" VALUES(10,5,'action',1800000067.5,0,'pass','move-37',NULL);
INSERT INTO "events" VALUES(10,6,'action',1800000068.125,1,'4-4@A',NULL,NULL);
INSERT INTO "events" VALUES(10,7,'action',1800000068.5,2,'4-1@A',NULL,NULL);
INSERT INTO "events" VALUES(10,8,'action',1800000069.125,3,'6-0@B',NULL,NULL);
INSERT INTO "events" VALUES(10,9,'action',1800000069.875,0,'5-1@A','move-38',NULL);
INSERT INTO "events" VALUES(10,10,'action',1800000070.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,11,'action',1800000070.875,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,12,'action',1800000071.5,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(10,13,'action',1800000072.25,0,'2-0@B','move-39',NULL);
INSERT INTO "events" VALUES(11,0,'open',1800000072.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "jamaican"}, "1": {"bot": "easy"}, "2": {"bot": "easy"}, "3": {"bot": "easy"}}, "secret": "be48cdbbdf3296a95e9be30b1aec1dd8df671c3ad250573e16906b43798bdea2", "deal": {"hands": [["6-1", "5-1", "6-3"], ["6-6", "5-4", "6-5"], ["3-0", "5-5", "0-0"], ["3-1", "5-0", "1-1"]], "rest": ["5-3", "3-3", "6-0", "6-2", "5-2", "6-4", "4-2", "4-0", "1-0", "4-1", "2-2", "4-4", "2-1", "4-3", "3-2", "2-0"], "lot": 2}, "next_secret": "c4a77d45e74f1a114a6045c4b3f970386824efe694ab6ae9857c4433ff541091"}');
INSERT INTO "events" VALUES(11,1,'action',1800000073.5,1,'6-6',NULL,NULL);
INSERT INTO "events" VALUES(11,2,'action',1800000073.875,2,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,3,'action',1800000074.5,3,'pass',NULL,NULL);
INSERT INTO "events" VALUES(11,4,'action',1800000075.25,0,'6-1@A','move-40',NULL);
INSERT INTO "events" VALUES(11,5,'action',1800000075.875,1,'6-5@B',NULL,NULL);
INSERT INTO "events" VALUES(11,6,'action',1800000076.25,2,'5-5@B',NULL,NULL);
INSERT INTO "events" VALUES(11,7,'action',1800000076.875,3,'1-1@A',NULL,NULL);
INSERT INTO "events" VALUES(11,8,'action',1800000077.625,0,'5-1@A','move-41',NULL);
INSERT INTO "events" VALUES(11,9,'action',1800000078.25,1,'5-4@A',NULL,NULL);
INSERT INTO "events" VALUES(12,0,'open',1800000078.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "mexican-train"}, "1": {"bot": "easy"}}, "secret": "5ac0739e500fa7c368a74c85d781b21e29139f6442bcc193d7e46709011d7be5", "deal": {"hands": [["0-0", "4-2", "3-0"], ["3-2", "5-0", "5-1"]], "rest": ["6-0", "1-1", "2-0", "4-1", "3-1", "2-2", "6-1", "6-5", "5-4", "5-3", "5-5", "6-3", "4-3", "6-4", "5-2", "4-4", "4-0", "1-0", "3-3", "6-2", "2-1"], "lot": 0}, "next_secret": "41d6128d914d139ee63b78c719482a06dc6e444e7c913eefd3119f1383088d41"}');
INSERT INTO "events" VALUES(12,1,'action',1800000079.5,0,'draw','move-42',NULL);
INSERT INTO "events" VALUES(12,2,'action',1800000080.25,0,'6-0@A','move-43',NULL);
INSERT INTO "events" VALUES(12,3,'action',1800000080.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,4,'action',1800000081.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,5,'action',1800000082.25,0,'0-0@A','move-44',NULL);
INSERT INTO "events" VALUES(12,6,'action',1800000083.0,0,'3-0@A','move-45',NULL);
INSERT INTO "events" VALUES(12,7,'action',1800000083.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,8,'action',1800000084.0,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,9,'action',1800000085.0,0,'draw','move-46',NULL);
INSERT INTO "events" VALUES(12,10,'action',1800000085.75,0,'pass','move-47',NULL);
INSERT INTO "events" VALUES(12,11,'action',1800000086.375,1,'3-2@A',NULL,NULL);
INSERT INTO "events" VALUES(12,12,'action',1800000087.125,0,'4-2@A','move-48',NULL);
INSERT INTO "events" VALUES(12,13,'action',1800000087.75,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(12,14,'action',1800000088.125,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(12,15,'action',1800000089.125,0,'4-1@A','move-49',NULL);
INSERT INTO "events" VALUES(13,0,'open',1800000089.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "chicken-foot"}, "1": {"bot": "easy"}}, "secret": "9eef890006f0693cf840d6ad339f8399914a4848db4dbf2be4c64eb8e138513f", "deal": {"hands": [["5-2", "3-1", "6-5"], ["3-2", "1-0", "2-0"]], "rest": ["4-2", "6-2", "1-1", "4-1", "6-4", "6-3", "3-3", "5-0", "4-3", "2-2", "6-0", "6-1", "3-0", "4-4", "2-1", "0-0", "5-5", "4-0", "5-1", "5-4", "5-3"], "lot": 0}, "next_secret": "cf2cb7cae425456bb855697bb83a84c30c21d06cf7f53b85de57386d8532715a"}');
INSERT INTO "events" VALUES(13,1,'action',1800000090.5,0,'6-5@A','move-50',NULL);
INSERT INTO "events" VALUES(13,2,'action',1800000091.125,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,3,'action',1800000091.5,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,4,'action',1800000092.5,0,'draw','move-51',NULL);
INSERT INTO "events" VALUES(13,5,'action',1800000093.25,0,'6-2@B','move-52',NULL);
INSERT INTO "events" VALUES(13,6,'action',1800000093.875,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,7,'action',1800000094.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(13,8,'action',1800000095.25,0,'draw','move-53',NULL);
INSERT INTO "events" VALUES(13,9,'action',1800000096.0,0,'pass','move-54',NULL);
INSERT INTO "events" VALUES(13,10,'action',1800000096.625,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(13,11,'action',1800000097.0,1,'6-4@C',NULL,NULL);
INSERT INTO "events" VALUES(13,12,'action',1800000098.0,0,'draw','move-55',NULL);
INSERT INTO "events" VALUES(13,13,'action',1800000098.75,0,'6-3@D','move-56',NULL);
INSERT INTO "events" VALUES(13,14,'action',1800000099.625,1,'3-2@B',NULL,NULL);
INSERT INTO "events" VALUES(13,15,'action',1800000100.375,0,'5-2@A','move-57',NULL);
INSERT INTO "events" VALUES(13,16,'action',1800000101.0,1,'4-2@C',NULL,NULL);
INSERT INTO "events" VALUES(13,17,'action',1800000101.75,0,'3-1@B','move-58',NULL);
INSERT INTO "events" VALUES(13,18,'action',1800000102.625,1,'1-1@B',NULL,NULL);
INSERT INTO "events" VALUES(13,19,'action',1800000103.375,0,'4-1@E','move-59',NULL);
INSERT INTO "events" VALUES(14,0,'open',1800000104.625,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "quick"}, "1": {"player": 2, "entropy": "quick"}}, "secret": "93b69e2fbc1a84b6d34d719b90a118ec4d5e1e60d23bd298bb6e5eb59cb75b42+bf629a850452cce011f2ba015a74ee7acc20ae196553f07a2b94de217e63fa2e", "deal": {"hands": [["4-3", "5-0", "5-3", "2-2", "2-0", "6-2", "4-2"], ["6-0", "6-1", "3-2", "3-0", "5-1", "6-4", "6-3"]], "rest": ["0-0", "5-2", "4-0", "2-1", "5-5", "6-6", "1-1", "4-1", "4-4", "6-5", "1-0", "3-3", "3-1", "5-4"], "lot": 1}, "next_secret": "7b681e55423a5141993cbd24f16243e3a2b73b2fdbd77ed5820f1097c864f45e"}');
INSERT INTO "events" VALUES(14,1,'action',1800000105.5,0,'2-2','move-60',NULL);
INSERT INTO "events" VALUES(14,2,'action',1800000106.5,1,'3-2@A','move-61',NULL);
INSERT INTO "events" VALUES(14,3,'forfeit',1800000108.0,1,NULL,NULL,'{"why": "resigned", "ratings": [[1605, 105], [1395, -105]]}');
INSERT INTO "events" VALUES(14,4,'rematch',1800000108.625,1,NULL,NULL,'{"code": "D33YXDNF"}');
INSERT INTO "events" VALUES(15,0,'open',1800000108.75,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "reserved": true}, "1": {"player": 2, "entropy": ""}}, "secret": "7b681e55423a5141993cbd24f16243e3a2b73b2fdbd77ed5820f1097c864f45e", "rematch_of": "M3Q92PA9"}');
INSERT INTO "events" VALUES(15,1,'close',1800000213.25,NULL,NULL,NULL,'{"why": "expired"}');
INSERT INTO "events" VALUES(16,0,'open',1800000109.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}, "2": {}}, "secret": "a11e6c60030aa2a05dd245672f86f4a81c6dde7f23b85d2f81909f45bef6cfcc"}');
INSERT INTO "events" VALUES(16,1,'sit',1800000109.75,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(16,2,'stand',1800000110.25,1,NULL,NULL,'{"seats": {"1": {}}}');
INSERT INTO "events" VALUES(16,3,'sit',1800000110.75,1,NULL,NULL,'{"seats": {"1": {"player": 3, "entropy": ""}}}');
INSERT INTO "events" VALUES(16,4,'seat',1800000111.25,NULL,NULL,NULL,'{"seats": {"2": {"bot": "easy"}}, "deal": {"hands": [["5-3", "0-0", "3-2", "3-0", "2-2"], ["1-1", "5-0", "6-4", "4-1", "5-1"], ["6-2", "4-3", "4-2", "6-1", "2-1"]], "rest": ["5-2", "4-4", "6-0", "4-0", "6-5", "5-5", "6-6", "3-3", "5-4", "6-3", "1-0", "3-1", "2-0"], "lot": 2}, "next_secret": "153c6e8143f8b9e20822170fd9b99144da72a4e2fa5d80a17d4a8fd194802209"}');
INSERT INTO "events" VALUES(16,5,'forfeit',1800000112.0,1,NULL,NULL,'{"why": "resigned"}');
INSERT INTO "events" VALUES(16,6,'timeout',1800000213.75,0,'2-2',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(16,7,'action',1800000214.25,1,'draw',NULL,NULL);
INSERT INTO "events" VALUES(16,8,'action',1800000214.625,1,'5-2@A',NULL,NULL);
INSERT INTO "events" VALUES(16,9,'action',1800000215.0,2,'4-2@B',NULL,NULL);
INSERT INTO "events" VALUES(16,10,'timeout',1800000316.25,0,'5-3@A',NULL,'{"strike": true}');
INSERT INTO "events" VALUES(16,11,'action',1800000316.625,1,'4-1@B',NULL,NULL);
INSERT INTO "events" VALUES(16,12,'action',1800000317.0,2,'2-1@B',NULL,NULL);
INSERT INTO "events" VALUES(16,13,'forfeit',1800000418.25,0,NULL,NULL,'{"why": "timeouts"}');
INSERT INTO "events" VALUES(17,0,'open',1800000418.875,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {"bot": "hard"}}, "secret": "20a5a8f1da5a444f30c853841910ee23cb0d36b213e30818696578fdffd2f48e", "preface": {"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-6", "3-1", "1-0"], ["6-3", "5-4", "2-2"]], "rest": ["2-1", "5-2", "4-3", "6-2", "3-3", "6-5", "4-0", "6-1", "5-3", "5-1", "3-0", "4-2", "6-0", "5-5", "1-1", "3-2", "6-4", "5-0", "4-1", "4-4", "0-0", "2-0"], "lot": 0}, "actions": ["6-6", "6-3@A"]}}');
INSERT INTO "events" VALUES(17,1,'action',1800000419.625,0,'3-1@A','move-62',NULL);
INSERT INTO "events" VALUES(17,2,'action',1800000420.25,1,'pass',NULL,NULL);
INSERT INTO "events" VALUES(17,3,'action',1800000421.0,0,'1-0@A','move-63',NULL);
INSERT INTO "events" VALUES(18,0,'open',1800000423.25,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": ""}, "1": {}}, "secret": "5b3df10aaf6fef4244fbe372d4a8e994b8920f6ea1dd50b300c642a7b5a8a1a6"}');
INSERT INTO "events" VALUES(18,1,'sit',1800000423.75,1,NULL,NULL,'{"seats": {"1": {"player": 2, "entropy": ""}}, "deal": {"hands": [["5-5", "4-4", "2-1"], ["4-1", "6-0", "6-1"]], "rest": ["5-2", "2-2", "4-0", "3-2", "5-1", "3-0", "1-0", "6-4", "1-1", "3-3", "4-3", "6-5", "5-4", "5-0", "2-0", "6-2", "3-1", "4-2", "6-6", "0-0", "6-3", "5-3"], "lot": 1}, "next_secret": "d9b1d2a364270075835bb0be55a896cc6f9c3483806e10d6fa34ad4c853c2fe5"}');
INSERT INTO "events" VALUES(18,2,'action',1800000424.5,0,'5-5','move-64',NULL);
INSERT INTO "events" VALUES(18,3,'action',1800000425.5,1,'pass','move-65',NULL);
INSERT INTO "events" VALUES(18,4,'action',1800000426.25,0,'pass','move-66','{"deal": {"hands": [["3-2", "2-1", "0-0"], ["6-5", "3-3", "2-0"]], "rest": ["5-0", "1-0", "4-0", "4-2", "6-2", "5-2", "3-1", "2-2", "1-1", "5-5", "5-1", "3-0", "6-3", "5-3", "6-0", "4-4", "4-3", "6-1", "5-4", "4-1", "6-6", "6-4"], "lot": 1}, "next_secret": "f543d88f653559dc223e3c99830d66b236a2b149b32123c203c254ee6f1031f4"}');
INSERT INTO "events" VALUES(19,0,'open',1800000427.125,NULL,NULL,NULL,'{"seats": {"0": {"player": 1, "entropy": "waiting"}, "1": {}}, "secret": "a71503cdfbf0f96b695626659295a25c53289024ef9cb7d7c2499f1374f96205"}');
CREATE TABLE messages (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	seat INTEGER, 
	text TEXT, 
	phrase TEXT, 
	at DOUBLE NOT NULL, 
	CONSTRAINT fk_messages_table_id FOREIGN KEY(table_id) REFERENCES tables (id), 
	CONSTRAINT fk_messages_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "messages" VALUES(1,14,1,0,'¡Capicúa! ''ñ'' 🁫',NULL,1800000107.375);
INSERT INTO "messages" VALUES(2,14,2,1,NULL,'good-game',1800000107.75);
CREATE TABLE offers (
	code TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_offers PRIMARY KEY (code, player_id)
);
INSERT INTO "offers" VALUES('D33YXDNF',2,1800000108.75);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	username TEXT, 
	password_hash TEXT, 
	banned BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT uq_players_username UNIQUE (username)
);
INSERT INTO "players" VALUES(1,'Ana','ana','$argon2id$v=19$m=8,t=1,p=1$HMZTm/uZw8k$xWZZGw',0,1800000000.375);
INSERT INTO "players" VALUES(2,'Beto',NULL,NULL,0,1800000000.5);
INSERT INTO "players" VALUES(3,'',NULL,NULL,0,0.0);
INSERT INTO "players" VALUES(4,'Dani','dani','$argon2id$v=19$m=8,t=1,p=1$3yCGhSYdm5s$ErS97A',1,1800000000.75);
CREATE TABLE ratings (
	player_id INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (player_id, variant), 
	CONSTRAINT fk_ratings_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "ratings" VALUES(1,'block',2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(2,'block',2.23646105068595026912e+01,8.06590141354368,1);
CREATE TABLE reviewed_rounds (
	code TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	review JSON NOT NULL, 
	CONSTRAINT pk_reviewed_rounds PRIMARY KEY (code, place), 
	CONSTRAINT fk_reviewed_rounds_code FOREIGN KEY(code) REFERENCES reviews (code) ON DELETE CASCADE
);
INSERT INTO "reviewed_rounds" VALUES('bdce82ffe9c4c949c16f',0,'{"number": 1, "decisions": [], "luck": [{"seat": 0, "at": null, "points": 8.36}, {"seat": 1, "at": null, "points": -10.54}], "moments": [{"at": 0, "seat": 0, "chance": 0.7988}, {"at": 1, "seat": 1, "chance": 0.2269}, {"at": 2, "seat": 0, "chance": 0.7337}, {"at": 3, "seat": 1, "chance": 0.0}, {"at": 4, "seat": 0, "chance": 0.8788}], "before": [0.5, 0.5], "after": [1.0, 0.0], "unknown": 0}');
CREATE TABLE reviews (
	code TEXT NOT NULL, 
	wanted INTEGER NOT NULL, 
	done INTEGER NOT NULL, 
	tries INTEGER NOT NULL, 
	due_at DOUBLE, 
	CONSTRAINT pk_reviews PRIMARY KEY (code)
);
INSERT INTO "reviews" VALUES('bdce82ffe9c4c949c16f',1,1,0,NULL);
INSERT INTO "reviews" VALUES('F6T8FZRK',1,0,0,1800000428.125);
CREATE TABLE seats (
	table_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	side INTEGER NOT NULL, 
	player_id INTEGER, 
	bot TEXT, 
	ended_at DOUBLE, 
	result TEXT, 
	forfeited TEXT, 
	score INTEGER, 
	rounds INTEGER, 
	rounds_won INTEGER, 
	rating INTEGER, 
	rating_change INTEGER, 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, seat), 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES(1,0,0,1,NULL,1800000004.375,'win',NULL,16,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(1,1,1,NULL,'easy',1800000004.375,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,0,1,NULL,1800000016.375,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,1,NULL,'easy',1800000016.375,'win',NULL,17,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,0,1,NULL,1800000020.625,'win',NULL,10,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,1,NULL,'easy',1800000020.625,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,0,1,NULL,1800000031.125,'win',NULL,20,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,1,NULL,'easy',1800000031.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,0,1,NULL,1800000035.875,'win',NULL,3,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,1,NULL,'easy',1800000035.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(6,0,0,1,NULL,1800000040.5,'win',NULL,3,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(6,1,1,NULL,'easy',1800000040.5,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,0,0,1,NULL,1800000048.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,1,1,NULL,'easy',1800000048.125,'win',NULL,16,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,2,0,NULL,'easy',1800000048.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,3,1,NULL,'easy',1800000048.125,'win',NULL,16,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,0,0,1,NULL,1800000055.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,1,1,NULL,'easy',1800000055.125,'win',NULL,12,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,2,0,NULL,'easy',1800000055.125,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,3,1,NULL,'easy',1800000055.125,'win',NULL,12,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,0,0,1,NULL,1800000063.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,1,1,NULL,'easy',1800000063.875,'win',NULL,125,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,2,0,NULL,'easy',1800000063.875,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,3,1,NULL,'easy',1800000063.875,'win',NULL,125,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,0,0,1,NULL,1800000072.25,'win',NULL,38,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,1,1,NULL,'easy',1800000072.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(10,2,0,NULL,'easy',1800000072.25,'win',NULL,38,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,3,1,NULL,'easy',1800000072.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,0,0,1,NULL,1800000078.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,1,1,NULL,'easy',1800000078.25,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,2,0,NULL,'easy',1800000078.25,'loss',NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(11,3,1,NULL,'easy',1800000078.25,'win',NULL,1,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(12,0,0,1,NULL,1800000089.125,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(12,1,1,NULL,'easy',1800000089.125,'loss',NULL,19,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(13,0,0,1,NULL,1800000103.375,'win',NULL,0,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(13,1,1,NULL,'easy',1800000103.375,'loss',NULL,3,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(14,0,0,1,NULL,1800000108.0,'win',NULL,0,0,0,1605,105);
INSERT INTO "seats" VALUES(14,1,1,2,NULL,1800000108.0,'loss','resigned',0,0,0,1395,-105);
INSERT INTO "seats" VALUES(15,0,0,NULL,NULL,1800000213.25,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(15,1,1,2,NULL,1800000213.25,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,0,0,1,NULL,1800000418.25,'loss','timeouts',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,1,1,3,NULL,1800000112.0,'loss','resigned',0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(16,2,2,NULL,'easy',1800000418.25,'win',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(17,0,0,1,NULL,1800000421.0,NULL,NULL,13,1,1,NULL,NULL);
INSERT INTO "seats" VALUES(17,1,1,NULL,'hard',1800000421.0,NULL,NULL,0,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(18,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(18,1,1,2,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,0,0,1,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(19,1,1,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('7983100563831d96',1800000428.0);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "sessions" VALUES('ad14562184246dc21a13041bb97f07f6fc337500c670920d43b8ab321ed9ba3c',1,'d0c7d3f3e3d8670d1b75e3aab7629d4375d8615c739d9e4dbfdd8f80c651132c',1800000000.375);
INSERT INTO "sessions" VALUES('1349ef47288ee8c7d1ef55946ecbc08eeaf3f2137ba4fc62060673d3ead763eb',2,'ff88cfccb72cb5f774f3554303e70e1d927e4c7d6b7d77a452beac1dfa10554e',1800000000.5);
CREATE TABLE snapshots (
	table_id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	format INTEGER NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_snapshots PRIMARY KEY (table_id, seq), 
	CONSTRAINT fk_snapshots_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "snapshots" VALUES(1,4,1,'{"seq": 4, "changed_at": 1800000003.625, "secret": "a08cc32ac6cf5f127ad9097794bc63245e2779b7575eda4e31a4cf14ebe2af0b", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000005.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000006.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["3-3", "6-1", "6-0"], ["5-4", "5-2", "3-1"]], "rest": ["6-4", "3-0", "2-2", "5-3", "1-0", "2-0", "4-0", "5-1", "3-2", "5-5", "6-6", "0-0", "4-2", "6-5", "4-4", "5-0", "4-1", "6-3", "6-2", "1-1", "4-3", "2-1"], "lot": 0}, "actions": ["3-3", "3-1@A", "6-1@A", "pass"]}], "proofs": [["d1f7792476dc37fac706c2286ee57bce96fd4952c6686ad34ea37fbf18c32696", ["block", ""]]]}');
INSERT INTO "snapshots" VALUES(2,4,1,'{"seq": 4, "changed_at": 1800000007.75, "secret": "9f20ca25b14482f43f98edbc4f52f86290a1760a603221d8b28601fea4bdc6dc", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000009.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000011.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["4-4", "3-1", "0-0"], ["6-6", "5-4", "4-3"]], "rest": ["6-1", "4-0", "6-4", "2-2", "6-2", "4-1", "5-3", "1-1", "1-0", "3-2", "6-5", "5-1", "3-3", "5-2", "3-0", "2-1", "4-2", "6-0", "5-5", "2-0", "6-3", "5-0"], "lot": 0}, "actions": ["6-6", "draw", "6-1@A", "draw"]}], "proofs": [["531802f6dfbd4f97c6ee0d026eae638bfe7ba51ec7708c8420a179dd36cd089d", ["draw", ""]]]}');
INSERT INTO "snapshots" VALUES(2,8,1,'{"seq": 8, "changed_at": 1800000010.625, "secret": "9f20ca25b14482f43f98edbc4f52f86290a1760a603221d8b28601fea4bdc6dc", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "4-3@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000012.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000015.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["4-4", "3-1", "0-0"], ["6-6", "5-4", "4-3"]], "rest": ["6-1", "4-0", "6-4", "2-2", "6-2", "4-1", "5-3", "1-1", "1-0", "3-2", "6-5", "5-1", "3-3", "5-2", "3-0", "2-1", "4-2", "6-0", "5-5", "2-0", "6-3", "5-0"], "lot": 0}, "actions": ["6-6", "draw", "6-1@A", "draw", "draw", "6-4@B", "3-1@A", "4-3@B"]}], "proofs": [["531802f6dfbd4f97c6ee0d026eae638bfe7ba51ec7708c8420a179dd36cd089d", ["draw", ""]]]}');
INSERT INTO "snapshots" VALUES(2,12,1,'{"seq": 12, "changed_at": 1800000013.625, "secret": "9f20ca25b14482f43f98edbc4f52f86290a1760a603221d8b28601fea4bdc6dc", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000013.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000015.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["4-4", "3-1", "0-0"], ["6-6", "5-4", "4-3"]], "rest": ["6-1", "4-0", "6-4", "2-2", "6-2", "4-1", "5-3", "1-1", "1-0", "3-2", "6-5", "5-1", "3-3", "5-2", "3-0", "2-1", "4-2", "6-0", "5-5", "2-0", "6-3", "5-0"], "lot": 0}, "actions": ["6-6", "draw", "6-1@A", "draw", "draw", "6-4@B", "3-1@A", "4-3@B", "draw", "draw", "draw", "draw"]}], "proofs": [["531802f6dfbd4f97c6ee0d026eae638bfe7ba51ec7708c8420a179dd36cd089d", ["draw", ""]]]}');
INSERT INTO "snapshots" VALUES(3,4,1,'{"seq": 4, "changed_at": 1800000019.875, "secret": "abec2ced35a8510bf37dcb59eb872b1781577523e8e3abf3e3c00e0764af96f4", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "5-5@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000021.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000022.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["3-2", "3-1", "4-1"], ["5-5", "6-1", "5-2"]], "rest": ["3-0", "4-3", "2-0", "6-4", "2-2", "4-2", "5-4", "6-5", "5-1", "5-0", "1-0", "6-6", "6-3", "6-2", "1-1", "4-4", "5-3", "2-1", "6-0", "3-3", "4-0", "0-0"], "lot": 0}, "actions": ["3-2", "5-2@B", "3-1@A", "5-5@B"]}], "proofs": [["fbc804e54246cd7c5bd8d78e7259b1efb17e0a4f5c9859edb73d8060d3ca24ae", ["muggins", ""]]]}');
INSERT INTO "snapshots" VALUES(4,4,1,'{"seq": 4, "changed_at": 1800000024.0, "secret": "7493850f77ca38602c4e193b82d5f0bf7f3d324db9a49e1e8b9fd1904fccb2e5", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000024.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000027.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["5-0", "6-0", "3-2"], ["4-3", "3-1", "6-1"]], "rest": ["1-0", "0-0", "1-1", "6-3", "5-5", "2-0", "5-4", "3-3", "6-6", "5-1", "2-2", "5-2", "4-2", "2-1", "6-5", "4-4", "4-0", "6-2", "6-4", "5-3", "3-0", "4-1"], "lot": 0}, "actions": ["5-0", "draw", "1-0@B", "draw"]}], "proofs": [["5c03d4f28a084d7a6a335bc16338b9e4e16b123057b2b0ef7d49e72247d82804", ["all-fives", ""]]]}');
INSERT INTO "snapshots" VALUES(4,8,1,'{"seq": 8, "changed_at": 1800000027.125, "secret": "7493850f77ca38602c4e193b82d5f0bf7f3d324db9a49e1e8b9fd1904fccb2e5", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "3-2@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000027.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000028.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["5-0", "6-0", "3-2"], ["4-3", "3-1", "6-1"]], "rest": ["1-0", "0-0", "1-1", "6-3", "5-5", "2-0", "5-4", "3-3", "6-6", "5-1", "2-2", "5-2", "4-2", "2-1", "6-5", "4-4", "4-0", "6-2", "6-4", "5-3", "3-0", "4-1"], "lot": 0}, "actions": ["5-0", "draw", "1-0@B", "draw", "draw", "1-1@B", "3-1@B", "3-2@B"]}], "proofs": [["5c03d4f28a084d7a6a335bc16338b9e4e16b123057b2b0ef7d49e72247d82804", ["all-fives", ""]]]}');
INSERT INTO "snapshots" VALUES(4,12,1,'{"seq": 12, "changed_at": 1800000029.5, "secret": "7493850f77ca38602c4e193b82d5f0bf7f3d324db9a49e1e8b9fd1904fccb2e5", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000032.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000033.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["5-0", "6-0", "3-2"], ["4-3", "3-1", "6-1"]], "rest": ["1-0", "0-0", "1-1", "6-3", "5-5", "2-0", "5-4", "3-3", "6-6", "5-1", "2-2", "5-2", "4-2", "2-1", "6-5", "4-4", "4-0", "6-2", "6-4", "5-3", "3-0", "4-1"], "lot": 0}, "actions": ["5-0", "draw", "1-0@B", "draw", "draw", "1-1@B", "3-1@B", "3-2@B", "6-1@C", "6-0@C", "draw", "draw"]}], "proofs": [["5c03d4f28a084d7a6a335bc16338b9e4e16b123057b2b0ef7d49e72247d82804", ["all-fives", ""]]]}');
INSERT INTO "snapshots" VALUES(5,4,1,'{"seq": 4, "changed_at": 1800000034.5, "secret": "ad55d942efdfd5f49e41390fd43ab42472879d3d12a628175126c94db1a1c92e", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "5-5@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000036.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000037.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["5-4", "6-3", "6-0"], ["5-5", "6-4", "1-0"]], "rest": ["5-2", "3-1", "2-2", "5-0", "3-0", "6-1", "6-2", "5-3", "0-0", "6-6", "4-3", "4-1", "4-4", "4-2", "1-1", "2-0", "5-1", "6-5", "2-1", "3-2", "4-0", "3-3"], "lot": 0}, "actions": ["5-4", "6-4@B", "6-3@B", "5-5@A"]}], "proofs": [["ba3ba7694673edfea2bdf07d44c2dc641e75ca56bdcbf705c76a0b1f4bb3b688", ["fives-and-threes", ""]]]}');
INSERT INTO "snapshots" VALUES(6,4,1,'{"seq": 4, "changed_at": 1800000039.125, "secret": "be1f3f82cf1303a193bfcc8250d6e5dd3c9bb35adb2ffd1c544ee2ea91bce262", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "6-5@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000039.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000042.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["6-5", "3-3", "4-0"], ["5-4", "6-0", "4-1"]], "rest": ["5-3", "5-2", "6-2", "6-1", "4-4", "6-6", "3-0", "5-1", "5-5", "6-4", "4-2", "4-3", "2-0", "1-0", "1-1", "2-2", "5-0", "6-3", "3-1", "2-1", "3-2", "0-0"], "lot": 0}, "actions": ["3-3", "draw", "5-3@A", "6-5@A"]}], "proofs": [["6e9265d3d8254d8f3e6846ab6dae7b927322b3b0fc987e538bdec518ca6a51f4", ["bergen", ""]]]}');
INSERT INTO "snapshots" VALUES(7,4,1,'{"seq": 4, "changed_at": 1800000043.75, "secret": "eede2b22cad04e6bd475229db0b607d462d35fbabf453fcf962dc6fd25811dc3", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 2, "6-2@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000046.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000048.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000048.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000048.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 3, "by_double": true, "earned": false}, "deal": {"hands": [["2-1", "5-3", "5-0"], ["3-2", "6-4", "1-0"], ["6-2", "6-1", "5-1"], ["5-5", "4-2", "4-0"]], "rest": ["4-3", "3-3", "6-6", "4-1", "6-3", "5-4", "3-1", "4-4", "2-0", "1-1", "6-0", "6-5", "3-0", "0-0", "2-2", "5-2"], "lot": 1}, "actions": ["5-5", "5-3@A", "3-2@A", "6-2@A"]}], "proofs": [["1b6bcf020964783b7a02c1cbfccc2f7dc3a21f174f024e4526a30be1c7bc5304", ["partnership", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(7,8,1,'{"seq": 8, "changed_at": 1800000046.125, "secret": "eede2b22cad04e6bd475229db0b607d462d35fbabf453fcf962dc6fd25811dc3", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 2, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000048.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000053.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000053.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000053.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 3, "by_double": true, "earned": false}, "deal": {"hands": [["2-1", "5-3", "5-0"], ["3-2", "6-4", "1-0"], ["6-2", "6-1", "5-1"], ["5-5", "4-2", "4-0"]], "rest": ["4-3", "3-3", "6-6", "4-1", "6-3", "5-4", "3-1", "4-4", "2-0", "1-1", "6-0", "6-5", "3-0", "0-0", "2-2", "5-2"], "lot": 1}, "actions": ["5-5", "5-3@A", "3-2@A", "6-2@A", "pass", "5-0@B", "6-4@A", "pass"]}], "proofs": [["1b6bcf020964783b7a02c1cbfccc2f7dc3a21f174f024e4526a30be1c7bc5304", ["partnership", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(8,4,1,'{"seq": 4, "changed_at": 1800000051.5, "secret": "56d4030b39f1e8009a1556564802e2a135528afa2d3461b6b0b1c267a8cc43b4", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "0-0@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000053.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000056.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000056.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000056.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 2, "by_double": false, "earned": false}, "deal": {"hands": [["5-3", "6-2", "6-1"], ["4-2", "0-0", "3-0"], ["4-0", "3-1", "6-0"], ["1-0", "6-5", "6-3"]], "rest": ["3-2", "5-5", "4-4", "6-4", "5-0", "4-1", "2-1", "5-1", "4-3", "5-4", "5-2", "1-1", "6-6", "3-3", "2-2", "2-0"], "lot": 2}, "actions": ["6-0", "6-5@A", "5-3@A", "0-0@B"]}], "proofs": [["28c5344198a948d8bc77ca8b3751c9c4205fa973df773e6eb1515e17f0255170", ["cuban", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(8,8,1,'{"seq": 8, "changed_at": 1800000054.125, "secret": "56d4030b39f1e8009a1556564802e2a135528afa2d3461b6b0b1c267a8cc43b4", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000055.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000060.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000060.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000060.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 2, "by_double": false, "earned": false}, "deal": {"hands": [["5-3", "6-2", "6-1"], ["4-2", "0-0", "3-0"], ["4-0", "3-1", "6-0"], ["1-0", "6-5", "6-3"]], "rest": ["3-2", "5-5", "4-4", "6-4", "5-0", "4-1", "2-1", "5-1", "4-3", "5-4", "5-2", "1-1", "6-6", "3-3", "2-2", "2-0"], "lot": 2}, "actions": ["6-0", "6-5@A", "5-3@A", "0-0@B", "3-1@A", "1-0@B", "6-1@A", "pass"]}], "proofs": [["28c5344198a948d8bc77ca8b3751c9c4205fa973df773e6eb1515e17f0255170", ["cuban", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(9,4,1,'{"seq": 4, "changed_at": 1800000058.5, "secret": "0e5d8a3d24298c8a42048dc893f5548f2f42930e628606f5cf3a36c9b3fedf86", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "6-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000058.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000063.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000063.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000063.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["5-3", "0-0", "6-1"], ["4-0", "4-2", "6-6"], ["3-1", "4-4", "3-3"], ["5-2", "3-2", "2-2"]], "rest": ["5-1", "5-5", "6-2", "4-1", "3-0", "6-4", "2-0", "6-5", "6-0", "5-4", "5-0", "2-1", "1-0", "4-3", "1-1", "6-3"], "lot": 2}, "actions": ["6-6", "pass", "pass", "6-1@A"]}], "proofs": [["f289bfa134d32815e206caa98d314d6d7c3c6c1daae286712ff78faeccb4f17a", ["puerto-rican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(9,8,1,'{"seq": 8, "changed_at": 1800000060.875, "secret": "0e5d8a3d24298c8a42048dc893f5548f2f42930e628606f5cf3a36c9b3fedf86", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000060.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000067.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000067.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000067.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["5-3", "0-0", "6-1"], ["4-0", "4-2", "6-6"], ["3-1", "4-4", "3-3"], ["5-2", "3-2", "2-2"]], "rest": ["5-1", "5-5", "6-2", "4-1", "3-0", "6-4", "2-0", "6-5", "6-0", "5-4", "5-0", "2-1", "1-0", "4-3", "1-1", "6-3"], "lot": 2}, "actions": ["6-6", "pass", "pass", "6-1@A", "pass", "3-1@A", "3-2@A", "pass"]}], "proofs": [["f289bfa134d32815e206caa98d314d6d7c3c6c1daae286712ff78faeccb4f17a", ["puerto-rican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(9,12,1,'{"seq": 12, "changed_at": 1800000063.25, "secret": "0e5d8a3d24298c8a42048dc893f5548f2f42930e628606f5cf3a36c9b3fedf86", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000063.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000072.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000072.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000072.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["5-3", "0-0", "6-1"], ["4-0", "4-2", "6-6"], ["3-1", "4-4", "3-3"], ["5-2", "3-2", "2-2"]], "rest": ["5-1", "5-5", "6-2", "4-1", "3-0", "6-4", "2-0", "6-5", "6-0", "5-4", "5-0", "2-1", "1-0", "4-3", "1-1", "6-3"], "lot": 2}, "actions": ["6-6", "pass", "pass", "6-1@A", "pass", "3-1@A", "3-2@A", "pass", "4-2@A", "4-4@A", "pass", "pass"]}], "proofs": [["f289bfa134d32815e206caa98d314d6d7c3c6c1daae286712ff78faeccb4f17a", ["puerto-rican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(10,4,1,'{"seq": 4, "changed_at": 1800000066.75, "secret": "aa8d8d394eafb54bb38ed58c0260678645040b73dba7d61ba24d7f6fbdc78d5e", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 3, "6-5@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000070.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000071.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000071.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000071.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["2-0", "5-5", "5-1"], ["5-0", "4-4", "3-1"], ["3-2", "4-1", "4-0"], ["6-5", "6-0", "2-2"]], "rest": ["1-0", "4-2", "6-3", "5-4", "5-3", "4-3", "6-1", "6-4", "3-0", "3-3", "6-6", "0-0", "6-2", "5-2", "2-1", "1-1"], "lot": 1}, "actions": ["5-5", "5-0@A", "4-0@A", "6-5@B"]}], "proofs": [["6f98ad62600d4db710a6d0e1693e22cd04a0768952a1acaaff42f0672833d713", ["dominican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(10,8,1,'{"seq": 8, "changed_at": 1800000069.125, "secret": "aa8d8d394eafb54bb38ed58c0260678645040b73dba7d61ba24d7f6fbdc78d5e", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 3, "6-0@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000072.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000076.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000076.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000076.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["2-0", "5-5", "5-1"], ["5-0", "4-4", "3-1"], ["3-2", "4-1", "4-0"], ["6-5", "6-0", "2-2"]], "rest": ["1-0", "4-2", "6-3", "5-4", "5-3", "4-3", "6-1", "6-4", "3-0", "3-3", "6-6", "0-0", "6-2", "5-2", "2-1", "1-1"], "lot": 1}, "actions": ["5-5", "5-0@A", "4-0@A", "6-5@B", "pass", "4-4@A", "4-1@A", "6-0@B"]}], "proofs": [["6f98ad62600d4db710a6d0e1693e22cd04a0768952a1acaaff42f0672833d713", ["dominican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(10,12,1,'{"seq": 12, "changed_at": 1800000071.5, "secret": "aa8d8d394eafb54bb38ed58c0260678645040b73dba7d61ba24d7f6fbdc78d5e", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 3, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000075.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000080.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000080.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000080.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["2-0", "5-5", "5-1"], ["5-0", "4-4", "3-1"], ["3-2", "4-1", "4-0"], ["6-5", "6-0", "2-2"]], "rest": ["1-0", "4-2", "6-3", "5-4", "5-3", "4-3", "6-1", "6-4", "3-0", "3-3", "6-6", "0-0", "6-2", "5-2", "2-1", "1-1"], "lot": 1}, "actions": ["5-5", "5-0@A", "4-0@A", "6-5@B", "pass", "4-4@A", "4-1@A", "6-0@B", "5-1@A", "pass", "pass", "pass"]}], "proofs": [["6f98ad62600d4db710a6d0e1693e22cd04a0768952a1acaaff42f0672833d713", ["dominican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(11,4,1,'{"seq": 4, "changed_at": 1800000075.25, "secret": "c4a77d45e74f1a114a6045c4b3f970386824efe694ab6ae9857c4433ff541091", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "6-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000075.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000080.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000080.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000080.375, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["6-1", "5-1", "6-3"], ["6-6", "5-4", "6-5"], ["3-0", "5-5", "0-0"], ["3-1", "5-0", "1-1"]], "rest": ["5-3", "3-3", "6-0", "6-2", "5-2", "6-4", "4-2", "4-0", "1-0", "4-1", "2-2", "4-4", "2-1", "4-3", "3-2", "2-0"], "lot": 2}, "actions": ["6-6", "pass", "pass", "6-1@A"]}], "proofs": [["be48cdbbdf3296a95e9be30b1aec1dd8df671c3ad250573e16906b43798bdea2", ["jamaican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(11,8,1,'{"seq": 8, "changed_at": 1800000077.625, "secret": "c4a77d45e74f1a114a6045c4b3f970386824efe694ab6ae9857c4433ff541091", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "5-1@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000077.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000084.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000084.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000084.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["6-1", "5-1", "6-3"], ["6-6", "5-4", "6-5"], ["3-0", "5-5", "0-0"], ["3-1", "5-0", "1-1"]], "rest": ["5-3", "3-3", "6-0", "6-2", "5-2", "6-4", "4-2", "4-0", "1-0", "4-1", "2-2", "4-4", "2-1", "4-3", "3-2", "2-0"], "lot": 2}, "actions": ["6-6", "pass", "pass", "6-1@A", "6-5@B", "5-5@B", "1-1@A", "5-1@A"]}], "proofs": [["be48cdbbdf3296a95e9be30b1aec1dd8df671c3ad250573e16906b43798bdea2", ["jamaican", "", "", ""]]]}');
INSERT INTO "snapshots" VALUES(12,4,1,'{"seq": 4, "changed_at": 1800000081.25, "secret": "41d6128d914d139ee63b78c719482a06dc6e444e7c913eefd3119f1383088d41", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000083.875, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000084.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["0-0", "4-2", "3-0"], ["3-2", "5-0", "5-1"]], "rest": ["6-0", "1-1", "2-0", "4-1", "3-1", "2-2", "6-1", "6-5", "5-4", "5-3", "5-5", "6-3", "4-3", "6-4", "5-2", "4-4", "4-0", "1-0", "3-3", "6-2", "2-1"], "lot": 0}, "actions": ["draw", "6-0@A", "draw", "pass"]}], "proofs": [["5ac0739e500fa7c368a74c85d781b21e29139f6442bcc193d7e46709011d7be5", ["mexican-train", ""]]]}');
INSERT INTO "snapshots" VALUES(12,8,1,'{"seq": 8, "changed_at": 1800000084.0, "secret": "41d6128d914d139ee63b78c719482a06dc6e444e7c913eefd3119f1383088d41", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "pass", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000086.625, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000087.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["0-0", "4-2", "3-0"], ["3-2", "5-0", "5-1"]], "rest": ["6-0", "1-1", "2-0", "4-1", "3-1", "2-2", "6-1", "6-5", "5-4", "5-3", "5-5", "6-3", "4-3", "6-4", "5-2", "4-4", "4-0", "1-0", "3-3", "6-2", "2-1"], "lot": 0}, "actions": ["draw", "6-0@A", "draw", "pass", "0-0@A", "3-0@A", "draw", "pass"]}], "proofs": [["5ac0739e500fa7c368a74c85d781b21e29139f6442bcc193d7e46709011d7be5", ["mexican-train", ""]]]}');
INSERT INTO "snapshots" VALUES(12,12,1,'{"seq": 12, "changed_at": 1800000087.125, "secret": "41d6128d914d139ee63b78c719482a06dc6e444e7c913eefd3119f1383088d41", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "4-2@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000087.125, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000089.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["0-0", "4-2", "3-0"], ["3-2", "5-0", "5-1"]], "rest": ["6-0", "1-1", "2-0", "4-1", "3-1", "2-2", "6-1", "6-5", "5-4", "5-3", "5-5", "6-3", "4-3", "6-4", "5-2", "4-4", "4-0", "1-0", "3-3", "6-2", "2-1"], "lot": 0}, "actions": ["draw", "6-0@A", "draw", "pass", "0-0@A", "3-0@A", "draw", "pass", "draw", "pass", "3-2@A", "4-2@A"]}], "proofs": [["5ac0739e500fa7c368a74c85d781b21e29139f6442bcc193d7e46709011d7be5", ["mexican-train", ""]]]}');
INSERT INTO "snapshots" VALUES(13,8,1,'{"seq": 8, "changed_at": 1800000095.25, "secret": "cf2cb7cae425456bb855697bb83a84c30c21d06cf7f53b85de57386d8532715a", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000095.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000098.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["5-2", "3-1", "6-5"], ["3-2", "1-0", "2-0"]], "rest": ["4-2", "6-2", "1-1", "4-1", "6-4", "6-3", "3-3", "5-0", "4-3", "2-2", "6-0", "6-1", "3-0", "4-4", "2-1", "0-0", "5-5", "4-0", "5-1", "5-4", "5-3"], "lot": 0}, "actions": ["6-5@A", "draw", "pass", "draw", "6-2@B", "draw", "pass", "draw"]}], "proofs": [["9eef890006f0693cf840d6ad339f8399914a4848db4dbf2be4c64eb8e138513f", ["chicken-foot", ""]]]}');
INSERT INTO "snapshots" VALUES(13,12,1,'{"seq": 12, "changed_at": 1800000098.0, "secret": "cf2cb7cae425456bb855697bb83a84c30c21d06cf7f53b85de57386d8532715a", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "draw", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000098.0, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000101.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["5-2", "3-1", "6-5"], ["3-2", "1-0", "2-0"]], "rest": ["4-2", "6-2", "1-1", "4-1", "6-4", "6-3", "3-3", "5-0", "4-3", "2-2", "6-0", "6-1", "3-0", "4-4", "2-1", "0-0", "5-5", "4-0", "5-1", "5-4", "5-3"], "lot": 0}, "actions": ["6-5@A", "draw", "pass", "draw", "6-2@B", "draw", "pass", "draw", "pass", "draw", "6-4@C", "draw"]}], "proofs": [["9eef890006f0693cf840d6ad339f8399914a4848db4dbf2be4c64eb8e138513f", ["chicken-foot", ""]]]}');
INSERT INTO "snapshots" VALUES(13,16,1,'{"seq": 16, "changed_at": 1800000101.0, "secret": "cf2cb7cae425456bb855697bb83a84c30c21d06cf7f53b85de57386d8532715a", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "4-2@C", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000102.5, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000104.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": false, "earned": false}, "deal": {"hands": [["5-2", "3-1", "6-5"], ["3-2", "1-0", "2-0"]], "rest": ["4-2", "6-2", "1-1", "4-1", "6-4", "6-3", "3-3", "5-0", "4-3", "2-2", "6-0", "6-1", "3-0", "4-4", "2-1", "0-0", "5-5", "4-0", "5-1", "5-4", "5-3"], "lot": 0}, "actions": ["6-5@A", "draw", "pass", "draw", "6-2@B", "draw", "pass", "draw", "pass", "draw", "6-4@C", "draw", "6-3@D", "3-2@B", "5-2@A", "4-2@C"]}], "proofs": [["9eef890006f0693cf840d6ad339f8399914a4848db4dbf2be4c64eb8e138513f", ["chicken-foot", ""]]]}');
INSERT INTO "snapshots" VALUES(16,4,1,'{"seq": 4, "changed_at": 1800000111.25, "secret": "153c6e8143f8b9e20822170fd9b99144da72a4e2fa5d80a17d4a8fd194802209", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["seat", null, null, false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000114.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": 3, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000114.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000114.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["5-3", "0-0", "3-2", "3-0", "2-2"], ["1-1", "5-0", "6-4", "4-1", "5-1"], ["6-2", "4-3", "4-2", "6-1", "2-1"]], "rest": ["5-2", "4-4", "6-0", "4-0", "6-5", "5-5", "6-6", "3-3", "5-4", "6-3", "1-0", "3-1", "2-0"], "lot": 2}, "actions": []}], "proofs": [["a11e6c60030aa2a05dd245672f86f4a81c6dde7f23b85d2f81909f45bef6cfcc", ["", "", ""]]]}');
INSERT INTO "snapshots" VALUES(16,8,1,'{"seq": 8, "changed_at": 1800000214.625, "secret": "153c6e8143f8b9e20822170fd9b99144da72a4e2fa5d80a17d4a8fd194802209", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 1, "5-2@A", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000218.25, "timeouts": 1, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": 3, "bot": "medium", "reserved": false, "moved": false, "shown_at": 1800000218.25, "timeouts": 0, "forfeited": "resigned", "forfeited_at": 1800000112.0, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000218.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["5-3", "0-0", "3-2", "3-0", "2-2"], ["1-1", "5-0", "6-4", "4-1", "5-1"], ["6-2", "4-3", "4-2", "6-1", "2-1"]], "rest": ["5-2", "4-4", "6-0", "4-0", "6-5", "5-5", "6-6", "3-3", "5-4", "6-3", "1-0", "3-1", "2-0"], "lot": 2}, "actions": ["2-2", "draw", "5-2@A"]}], "proofs": [["a11e6c60030aa2a05dd245672f86f4a81c6dde7f23b85d2f81909f45bef6cfcc", ["", "", ""]]]}');
INSERT INTO "snapshots" VALUES(16,12,1,'{"seq": 12, "changed_at": 1800000317.0, "secret": "153c6e8143f8b9e20822170fd9b99144da72a4e2fa5d80a17d4a8fd194802209", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 2, "2-1@B", false], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": false, "shown_at": 1800000320.75, "timeouts": 2, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": 3, "bot": "medium", "reserved": false, "moved": false, "shown_at": 1800000320.75, "timeouts": 0, "forfeited": "resigned", "forfeited_at": 1800000112.0, "rating": null, "rating_change": null}, {"person": null, "bot": "easy", "reserved": false, "moved": false, "shown_at": 1800000320.75, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", "", ""], "sheet": [], "rounds": [{"round": 1, "scores": [0, 0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["5-3", "0-0", "3-2", "3-0", "2-2"], ["1-1", "5-0", "6-4", "4-1", "5-1"], ["6-2", "4-3", "4-2", "6-1", "2-1"]], "rest": ["5-2", "4-4", "6-0", "4-0", "6-5", "5-5", "6-6", "3-3", "5-4", "6-3", "1-0", "3-1", "2-0"], "lot": 2}, "actions": ["2-2", "draw", "5-2@A", "4-2@B", "5-3@A", "4-1@B", "2-1@B"]}], "proofs": [["a11e6c60030aa2a05dd245672f86f4a81c6dde7f23b85d2f81909f45bef6cfcc", ["", "", ""]]]}');
INSERT INTO "snapshots" VALUES(18,4,1,'{"seq": 4, "changed_at": 1800000426.25, "secret": "f543d88f653559dc223e3c99830d66b236a2b149b32123c203c254ee6f1031f4", "is_rematch": false, "rematch_of": null, "from_position": false, "last": ["action", 0, "pass", true], "seats": [{"person": 1, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000438.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}, {"person": 2, "bot": null, "reserved": false, "moved": true, "shown_at": 1800000438.25, "timeouts": 0, "forfeited": null, "forfeited_at": null, "rating": null, "rating_change": null}], "departures": [], "entropy": ["", ""], "sheet": [[1, 0, "blocked", [18, 0], [18, 0]]], "rounds": [{"round": 1, "scores": [0, 0], "lead": {"seat": 0, "by_double": true, "earned": false}, "deal": {"hands": [["5-5", "4-4", "2-1"], ["4-1", "6-0", "6-1"]], "rest": ["5-2", "2-2", "4-0", "3-2", "5-1", "3-0", "1-0", "6-4", "1-1", "3-3", "4-3", "6-5", "5-4", "5-0", "2-0", "6-2", "3-1", "4-2", "6-6", "0-0", "6-3", "5-3"], "lot": 1}, "actions": ["5-5", "pass", "pass"]}, {"round": 2, "scores": [18, 0], "lead": {"seat": 1, "by_double": true, "earned": false}, "deal": {"hands": [["3-2", "2-1", "0-0"], ["6-5", "3-3", "2-0"]], "rest": ["5-0", "1-0", "4-0", "4-2", "6-2", "5-2", "3-1", "2-2", "1-1", "5-5", "5-1", "3-0", "6-3", "5-3", "6-0", "4-4", "4-3", "6-1", "5-4", "4-1", "6-6", "6-4"], "lot": 1}, "actions": []}], "proofs": [["5b3df10aaf6fef4244fbe372d4a8e994b8920f6ea1dd50b300c642a7b5a8a1a6", ["", ""]], ["d9b1d2a364270075835bb0be55a896cc6f9c3483806e10d6fa34ad4c853c2fe5", ["", ""]]]}');
CREATE TABLE tables (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	host_id INTEGER, 
	variant TEXT NOT NULL, 
	rules JSON NOT NULL, 
	clock INTEGER, 
	rated BOOLEAN NOT NULL, 
	status TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT uq_tables_code UNIQUE (code), 
	CONSTRAINT fk_tables_host_id FOREIGN KEY(host_id) REFERENCES players (id)
);
INSERT INTO "tables" VALUES(1,'ZWDNX7T8',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',5,1800000004.375,NULL);
INSERT INTO "tables" VALUES(2,'KS6N69GU',1,'draw','{"variant": "draw", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',16,1800000016.375,NULL);
INSERT INTO "tables" VALUES(3,'E8XAZ77N',1,'muggins','{"variant": "muggins", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',5,1800000020.625,NULL);
INSERT INTO "tables" VALUES(4,'S6PPXAZH',1,'all-fives','{"variant": "all-fives", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "out", "lead_after_tie": "afresh", "may_yield": false, "layout": "spinner", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 5, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',14,1800000031.125,NULL);
INSERT INTO "tables" VALUES(5,'NNNT5YCZ',1,'fives-and-threes','{"variant": "fives-and-threes", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "fives-and-threes", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "nobody", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "exact", "resets": false}',NULL,0,'finished',6,1800000035.875,NULL);
INSERT INTO "tables" VALUES(6,'DW3R9E3M',1,'bergen','{"variant": "bergen", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "no-double", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "headers", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "at-once", "resets": false}',NULL,0,'finished',6,1800000040.5,NULL);
INSERT INTO "tables" VALUES(7,'Q3RBU27Z',1,'partnership','{"variant": "partnership", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',11,1800000048.125,NULL);
INSERT INTO "tables" VALUES(8,'92FBZF3A',1,'cuban','{"variant": "cuban", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "five-doubles", "lead": "lot", "later_leads": "winner", "lead_after_tie": "other-side", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',10,1800000055.125,NULL);
INSERT INTO "tables" VALUES(9,'5X9KMSMK',1,'puerto-rican','{"variant": "puerto-rican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "all", "round_to": 1, "double_blank": 0, "capicua": 100, "chuchazo": 100, "prizes": [100, 75, 50, 25], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',13,1800000063.875,NULL);
INSERT INTO "tables" VALUES(10,'63V3RZMS',1,'dominican','{"variant": "dominican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 25, "both_out": false, "block_winner": "player", "tied_block": "leader", "payout": "pips", "collect": "all", "round_to": 1, "double_blank": 0, "capicua": 25, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',13,1800000072.25,NULL);
INSERT INTO "tables" VALUES(11,'DQYYTR2E',1,'jamaican','{"variant": "jamaican", "players": 4, "teams": true, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "winner", "lead_after_tie": "afresh", "may_yield": true, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "player", "tied_block": "nobody", "payout": "point", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": true}',NULL,0,'finished',9,1800000078.25,NULL);
INSERT INTO "tables" VALUES(12,'BSCQ3BHW',1,'mexican-train','{"variant": "mexican-train", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "trains", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',15,1800000089.125,NULL);
INSERT INTO "tables" VALUES(13,'FABBJQ22',1,'chicken-foot','{"variant": "chicken-foot", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "lot", "later_leads": "rotate", "lead_after_tie": "afresh", "may_yield": false, "layout": "feet", "draw": "one", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "penalty", "collect": "opponents", "round_to": 1, "double_blank": 50, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 1, "finish": "round", "resets": false}',NULL,0,'finished',19,1800000103.375,NULL);
INSERT INTO "tables" VALUES(14,'M3Q92PA9',NULL,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',4,1800000108.625,NULL);
INSERT INTO "tables" VALUES(15,'D33YXDNF',2,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',30,1,'finished',1,1800000213.25,NULL);
INSERT INTO "tables" VALUES(16,'9RU2EXQ6',1,'draw','{"variant": "draw", "players": 3, "teams": false, "max_pip": 6, "hand_size": 5, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "until-playable", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": null, "finish": "round", "resets": false}',10,0,'finished',13,1800000418.25,NULL);
INSERT INTO "tables" VALUES(17,'529AU9C5',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 10, "rounds": null, "finish": "round", "resets": false}',NULL,0,'finished',3,1800000421.0,NULL);
INSERT INTO "tables" VALUES(18,'F6T8FZRK',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 3, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": null, "rounds": 2, "finish": "round", "resets": false}',NULL,0,'playing',4,1800000426.25,1802592426.25);
INSERT INTO "tables" VALUES(19,'F6SN5V36',1,'block','{"variant": "block", "players": 2, "teams": false, "max_pip": 6, "hand_size": 7, "drop_blank": false, "redeal": "never", "lead": "highest-double", "later_leads": "highest-double", "lead_after_tie": "afresh", "may_yield": false, "layout": "line", "draw": "none", "reserve": 0, "chain": false, "must_cover": false, "scoring": "none", "claims": false, "pase_corrido": 0, "both_out": false, "block_winner": "side", "tied_block": "nobody", "payout": "pips", "collect": "opponents", "round_to": 1, "double_blank": 0, "capicua": 0, "chuchazo": 0, "prizes": [], "target": 100, "rounds": null, "finish": "round", "resets": false}',NULL,0,'waiting',0,1800000427.125,1800086827.125);
CREATE TABLE tickets (
	player_id INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	pairs BOOLEAN NOT NULL, 
	invite TEXT, 
	rating INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	entropy TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	table_code TEXT, from_page BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_tickets PRIMARY KEY (player_id), 
	CONSTRAINT fk_tickets_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tickets" VALUES(1,'block',0,NULL,1500,'93b69e2fbc1a84b6d34d719b90a118ec4d5e1e60d23bd298bb6e5eb59cb75b42','quick',1800000104.0,1800000104.0,'M3Q92PA9',0);
INSERT INTO "tickets" VALUES(2,'partnership',1,'XJMFAQKQ',1500,'2dfbc6c173775708feb1050c36b0b52547f00c63b47fe8df1ad242b6819d1048','',1800000427.625,1800000427.625,NULL,0);
CREATE TABLE uploads (
	code TEXT NOT NULL, 
	text TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (code)
);
INSERT INTO "uploads" VALUES('bdce82ffe9c4c949c16f','Format: 1
Variant: block
Players: José, Begoña
Rules: players=2 teams=no max_pip=6 hand_size=3 drop_blank=no redeal=never lead=highest-double
Rules: later_leads=highest-double lead_after_tie=afresh may_yield=no layout=line draw=none
Rules: reserve=0 chain=no must_cover=no scoring=none claims=no pase_corrido=0 both_out=no
Rules: block_winner=side tied_block=nobody payout=pips collect=opponents round_to=1
Rules: double_blank=0 capicua=0 chuchazo=0 prizes=none target=10 rounds=none finish=round
Rules: resets=no

Round 1
Hand José: 6-6 3-1 1-0
Hand Begoña: 6-3 5-4 2-2
José: 6-6
Begoña: 6-3@A
José: 3-1@A
Begoña: pass
José: 1-0@A
Score: 13, 0
',1800000418.75);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_host ON tables (host_id, status);
CREATE INDEX ix_seats_player ON seats (player_id, ended_at);
CREATE INDEX ix_ratings_board ON ratings (variant, mu);
CREATE INDEX ix_messages_table_id ON messages (table_id);
CREATE INDEX ix_messages_player_id ON messages (player_id);
CREATE INDEX ix_tickets_invite ON tickets (invite);
CREATE INDEX ix_uploads_created_at ON uploads (created_at);
CREATE INDEX ix_reviews_due_at ON reviews (due_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',4);
INSERT INTO "sqlite_sequence" VALUES('messages',2);
COMMIT;
