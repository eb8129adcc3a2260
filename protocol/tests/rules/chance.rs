use parlour_protocol::games::{Chance, Recorded};

#[test]
fn a_record_fits_only_if_just_its_answers_are_asked_for_and_offered() {
    let fits = |answers: &[u8]| {
        let mut record = Recorded::new(answers);
        // Even from a damaged record, the rules get something that they offered.
        assert!([3, 5].contains(&record.choose(&[3, 5])));
        record.fitted()
    };
    assert_eq!([&[5][..], &[], &[4], &[5, 3]].map(fits), [true, false, false, false]);
}
