use super::{NameList, Selection, are_alike, kept, label};

/// The names that are ticked, or those that are not, with `|` between them.
fn names_of(list: &NameList, is_ticked: bool) -> String {
    let chosen = list.candidates.iter().filter(|candidate| candidate.is_ticked == is_ticked);
    chosen.map(|candidate| candidate.name.as_str()).collect::<Vec<_>>().join("|")
}

fn read(text: &str) -> NameList {
    NameList::read(text, None).unwrap()
}

#[test]
fn a_list_reads_the_same_however_people_have_it() {
    for text in [
        "Ama Owusu\nKofi\nƐsi Badu",
        "\u{FEFF}\r\n Ama\u{A0} Owusu \r\n\r\n\u{200E}Kofi\rƐsi Badu\r\n\u{1A}",
        "Ama Owusu, Kofi, Ɛsi Badu",
        "Ama Owusu;Kofi;Ɛsi Badu;",
        "Ama Owusu, Kofi and Ɛsi Badu",
        "Ama Owusu, Kofi et Ɛsi Badu",
        "Ama Owusu, Kofi, and Ɛsi Badu",
        "Ama Owusu,\nKofi,\nƐsi Badu",
        "Ama Owusu\tKofi\tƐsi Badu",
        "\"Ama Owusu\", \"Kofi\", \"Ɛsi Badu\"",
        "\"Ama Owusu\"\n\"Kofi\"\n\"Ɛsi Badu\"",
        "1. Ama Owusu\n2) Kofi\n(3) Ɛsi Badu",
        "1.Ama Owusu\n02 - Kofi\n#3 Ɛsi Badu",
        "1.\tAma Owusu\n2.\tKofi\n3.\tƐsi Badu",
        "1. Ama Owusu 2. Kofi 3. Ɛsi Badu",
        "1. Ama Owusu, 2. Kofi, 3. Ɛsi Badu",
        "- Ama Owusu\n• Kofi\n* Ɛsi Badu",
        "\"Ama\nOwusu\"\nKofi\nƐsi Badu",
        "1,Ama Owusu\n2,Kofi\n3,Ɛsi Badu\n,\n",
        "1\tAma\tOwusu\n2\tKofi\t\n3\tƐsi\tBadu",
    ] {
        let list = read(text);
        assert_eq!([names_of(&list, true), names_of(&list, false)], ["Ama Owusu|Kofi|Ɛsi Badu", ""], "{text:?}");
    }
}

#[test]
fn the_likeliest_columns_of_a_table_are_selected() {
    for text in [
        "Name\tRole\nAbena Ofori\tStudent\nKojo Addo\tStudent",
        "N°;Nom et prénoms;Classe\n1;Abena Ofori;CM1\n2;Kojo Addo;CM2",
        "PRENOMS;Nom de famille;Sexe\nAbena;Ofori;F\nKojo;Addo;M",
        "Élèves\nAbena Ofori\nKojo Addo",
        "Abena Ofori\tStudent\nKojo Addo\tStudent",
        "username,firstname,lastname,email\naofori,Abena,Ofori,a@example.org\nkaddo,Kojo,Addo,k@example.org",
        "Abena Ofori <a@example.org>, Kojo Addo <k@example.org>",
        "No.\tINDEX\tNAME OF CANDIDATE\tSEX\n1\t0042\tAbena Ofori\tF\n2\t0043\tKojo Addo\tM",
        "Given name,Family name,Full name\nAbena,Ofori,Abena Ofori\nKojo,Addo,Kojo Addo",
        "A\nSchool\nList\nTerm 2\n2027\nYear 5\nName\tAge\nAbena Ofori\t9\nKojo Addo\t10",
        "Prénom;Nom;Classe\nAbena;Ofori;5A\nKojo;Addo;5B",
        "\u{FEFF}rank,player,name,points\r\n1,0,Abena Ofori,1\r\n2,1,Kojo Addo,0\r\n",
        "No\tName\tNo\tName\n1\tAbena Ofori\t2\tKojo Addo",
        "Pupil,Age\nAbena Ofori,9\nKojo Addo,10\nTotal,19",
        "Abena Ofori\t9\ta@example.org\nKojo Addo\t10\tk@example.org",
    ] {
        assert_eq!(names_of(&read(text), true), "Abena Ofori|Kojo Addo", "{text:?}");
    }
}

#[test]
fn whatever_is_not_a_name_is_listed_without_a_tick() {
    for (text, unticked) in [
        ("Class 4\n\nNames\nAma\nKofi", "Class 4|Names"),
        ("Girls:\nAma\nBoys:\nKofi\n17", "Girls:|Boys:|17"),
        ("Club,,\nAge,Name,Form\n9,Ama,4B\nAge,Name,Form\n10,Kofi,4A\n11,,4C", "Club|Name|Name|11  4C"),
    ] {
        let list = read(text);
        assert_eq!([names_of(&list, true), names_of(&list, false)], ["Ama|Kofi", unticked]);
    }
}

#[test]
fn the_organiser_chooses_the_columns_and_whether_a_row_is_one_person() {
    let register = "Owusu, Ama\nBadu, Ɛsi\nKofi";
    let chosen = |columns: &[usize], name_per_cell| {
        names_of(&NameList::read(register, Some(Selection { columns: columns.into(), name_per_cell })).unwrap(), true)
    };
    assert_eq!(names_of(&read(register), true), "Owusu Ama|Badu Ɛsi|Kofi");
    assert_eq!(chosen(&[1, 1, 99], false), "Ama|Ɛsi");
    assert_eq!(chosen(&[0, 1], true), "Owusu|Ama|Badu|Ɛsi|Kofi");
    assert_eq!(names_of(&read("\"Owusu, Ama\"\n\"Badu, Ɛsi\""), true), "Owusu, Ama|Badu, Ɛsi");
}

#[test]
fn a_list_with_commas_may_run_over_several_lines() {
    for text in ["Ama, Kofi, Yaw,\nEsi and Kojo", "Ama, Kofi, Yaw\nEsi & Kojo", "Ama, Kofi, Yaw, Esi,\nand Kojo"] {
        assert_eq!(names_of(&read(text), true), "Ama|Kofi|Yaw|Esi|Kojo", "{text:?}");
    }
}

#[test]
fn a_plain_list_keeps_each_line_whole() {
    for names in [
        "Ama Mensah|Boateng, Kofi|Esi Owusu|Yaw Darko",
        "Ama Mensah|Boateng, Kofi",
        "Ama|Boateng, Kofi, Jr|Esi; the elder|Yaw",
    ] {
        for text in [names.replace('|', "\n"), format!("Names\n{}", names.replace('|', ",\n"))] {
            assert_eq!(names_of(&read(&text), true), names, "{text:?}");
        }
    }
}

#[test]
fn first_names_that_many_pupils_share_are_kept() {
    let pupils = (0..15).map(|pupil| (["Ama", "Kofi", "Esi"][pupil % 3], pupil, ["Girl", "Boy"][pupil % 2]));
    let text: String = pupils.map(|(first, family, sex)| format!("{first}\tFamily{family}\t{sex}\n")).collect();
    assert_eq!(read(&text).selection.columns, [0, 1]);
}

#[test]
fn names_keep_what_belongs_to_them() {
    let names = [
        "Player 1",
        "2Face",
        "Anne-Marie O'Neil",
        "Jo O\"Hara",
        "Al O\"Hara",
        "Ama and Kofi",
        "=SUM(A1)",
        "李明",
        "@ama",
    ];
    assert_eq!(names_of(&read(&names.join("\n")), true), names.join("|"));
    assert_eq!(names_of(&read("\"Junior\nAma\nKofi"), true), "\"Junior|Ama|Kofi");
    assert_eq!(names_of(&read("rank,name\n1,'9ine\n2,'Ofa"), true), "9ine|'Ofa");
}

#[test]
fn names_that_look_the_same_are_repeats() {
    for (one, other) in [("Ad\u{E9}", "Ade\u{301}"), ("Kofi", "Ko\u{200D}fi\u{FE0F}"), ("Yaw Osei", "yaw  osei")] {
        assert_eq!(label(other, [one].into_iter()), format!("{other} (2)"));
    }
    assert!(!are_alike("Ade", "Ad\u{E9}"));
}

#[test]
fn a_name_with_nothing_visible_is_refused() {
    for name in ["\u{200B}", "\u{3164} \u{2060}", "\u{2800}", "\u{301}", "\u{200D}\u{301} \u{20DD}"] {
        assert!(kept(Some(name)).unwrap_err().to_string().contains("can be seen"));
    }
    assert_eq!(kept(Some("  ")), Ok(None));
}

#[test]
fn a_list_has_at_most_a_thousand_rows_and_blank_lines_do_not_count() {
    assert_eq!(names_of(&read(&format!("Ama{}Kofi", "\n \n".repeat(10_000))), true), "Ama|Kofi");
    assert_eq!(read(&"7\n".repeat(1000)).candidates.len(), 1000);
    assert!(NameList::read(&"7\n".repeat(1001), None).unwrap_err().to_string().contains("at most 1000 rows"));
    assert!(read("").candidates.is_empty());
}
