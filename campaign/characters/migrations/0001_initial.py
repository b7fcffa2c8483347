import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import campaign.characters.models.item
import campaign.core.models.moment


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("core", "0001_initial"),
        ("tabletop", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                (
                    "pp",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000000),
                        ],
                        verbose_name="pp",
                    ),
                ),
                (
                    "gp",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000000),
                        ],
                        verbose_name="gp",
                    ),
                ),
                (
                    "ep",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000000),
                        ],
                        verbose_name="ep",
                    ),
                ),
                (
                    "sp",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000000),
                        ],
                        verbose_name="sp",
                    ),
                ),
                (
                    "cp",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000000),
                        ],
                        verbose_name="cp",
                    ),
                ),
                ("here", models.BooleanField(default=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("draft", "Draft"),
                            ("active", "Active"),
                            ("benched", "Benched"),
                            ("retired", "Retired"),
                        ],
                        default="active",
                        editable=False,
                        max_length=10,
                    ),
                ),
                ("progress", models.JSONField(default=dict, editable=False)),
                (
                    "class_key",
                    models.CharField(editable=False, max_length=30, verbose_name="class"),
                ),
                (
                    "level",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "xp",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000000),
                        ],
                        verbose_name="XP",
                    ),
                ),
                ("hp_gains", models.JSONField(default=dict, editable=False)),
                (
                    "strength",
                    models.IntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "intelligence",
                    models.IntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "wisdom",
                    models.IntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "dexterity",
                    models.IntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "constitution",
                    models.IntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "charisma",
                    models.IntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                ("overrides", models.JSONField(default=dict, editable=False)),
                ("mastery", models.JSONField(default=dict, editable=False)),
                (
                    "grit",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="Grit",
                    ),
                ),
                ("grit_session", models.CharField(blank=True, editable=False, max_length=12)),
                (
                    "copies",
                    models.IntegerField(
                        default=0, editable=False, verbose_name="spells copied today"
                    ),
                ),
                (
                    "copies_until",
                    campaign.core.models.moment.MomentField(default=0, editable=False),
                ),
                (
                    "morale",
                    models.IntegerField(
                        default=7,
                        validators=[
                            django.core.validators.MinValueValidator(2),
                            django.core.validators.MaxValueValidator(12),
                        ],
                        verbose_name="retainer's morale",
                    ),
                ),
                (
                    "wage",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000000),
                        ],
                        verbose_name="wage in cp",
                    ),
                ),
                (
                    "payday",
                    models.IntegerField(
                        choices=[(1, "a day"), (7, "a week"), (30, "a month")],
                        default=30,
                        verbose_name="wage is for",
                    ),
                ),
                (
                    "share",
                    models.IntegerField(
                        default=50,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="% of a share",
                    ),
                ),
                (
                    "alignment",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("Lawful", "Lawful"),
                            ("Neutral", "Neutral"),
                            ("Chaotic", "Chaotic"),
                        ],
                        max_length=10,
                    ),
                ),
                ("languages", models.CharField(blank=True, max_length=300)),
                ("description", models.TextField(blank=True, max_length=10000)),
                (
                    "notes",
                    models.TextField(blank=True, max_length=10000, verbose_name="private notes"),
                ),
                ("portrait", models.CharField(blank=True, editable=False, max_length=12)),
                ("epitaph", models.CharField(blank=True, max_length=200)),
                (
                    "borrower",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="core.seat",
                        verbose_name="lent for the evening to",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="core.campaign",
                    ),
                ),
                (
                    "creature",
                    models.OneToOneField(
                        editable=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="tabletop.creature",
                    ),
                ),
                (
                    "employer",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="characters.character",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="core.seat",
                        verbose_name="player",
                    ),
                ),
                (
                    "revenge_for",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="core.seat",
                        verbose_name="earned Revenge Scores for",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Extra",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                ("removed", models.BooleanField(default=False)),
                ("name", models.CharField(max_length=40)),
                ("is_counter", models.BooleanField(default=True, editable=False)),
                (
                    "start",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-1000000),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                        verbose_name="starts at",
                    ),
                ),
                (
                    "resets",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("", "Never"),
                            ("day", "Each morning"),
                            ("session", "Each session"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="core.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ExtraValue",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                (
                    "count",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-1000000),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                ("period", models.BigIntegerField(default=0, editable=False)),
                ("text", models.TextField(blank=True, max_length=2000)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="core.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="characters.character",
                    ),
                ),
                (
                    "extra",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="characters.extra",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Homebrew",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                ("kind", models.CharField(editable=False, max_length=10)),
                ("data", models.JSONField(editable=False)),
                ("withdrawn", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="core.campaign",
                    ),
                ),
            ],
            options={
                "verbose_name": "homebrew entry",
                "verbose_name_plural": "homebrew entries",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="KnownSpell",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                ("name", models.CharField(max_length=80)),
                ("base", models.CharField(blank=True, editable=False, max_length=80)),
                (
                    "level",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(9),
                        ],
                    ),
                ),
                (
                    "prepared",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "cast",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="cast since the last rest",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="core.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Skill",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                ("name", models.CharField(max_length=80)),
                (
                    "ability",
                    models.CharField(
                        choices=[
                            ("str", "Strength"),
                            ("int", "Intelligence"),
                            ("wis", "Wisdom"),
                            ("dex", "Dexterity"),
                            ("con", "Constitution"),
                            ("cha", "Charisma"),
                        ],
                        default="dex",
                        max_length=3,
                    ),
                ),
                (
                    "xp",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000000),
                        ],
                        verbose_name="skill XP",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="core.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Spoil",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                ("what", models.CharField(max_length=200)),
                (
                    "xp",
                    models.IntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000000),
                        ],
                        verbose_name="XP",
                    ),
                ),
                ("there", models.JSONField(default=list, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="core.campaign",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Stash",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                (
                    "pp",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000000),
                        ],
                        verbose_name="pp",
                    ),
                ),
                (
                    "gp",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000000),
                        ],
                        verbose_name="gp",
                    ),
                ),
                (
                    "ep",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000000),
                        ],
                        verbose_name="ep",
                    ),
                ),
                (
                    "sp",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000000),
                        ],
                        verbose_name="sp",
                    ),
                ),
                (
                    "cp",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000000),
                        ],
                        verbose_name="cp",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="core.campaign",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "stashes",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=12)),
                (
                    "attack",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="attacks",
                    ),
                ),
                (
                    "damage",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "defense",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="DEF",
                    ),
                ),
                (
                    "saves",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "checks",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "morale",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "soak",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="damage ignored",
                    ),
                ),
                (
                    "place",
                    models.CharField(
                        choices=[
                            ("carried", "Carried"),
                            ("mule", "On the mule"),
                            ("town", "In town"),
                        ],
                        default="carried",
                        max_length=10,
                    ),
                ),
                ("equipped", models.BooleanField(default=False)),
                (
                    "quantity",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("base", models.CharField(blank=True, editable=False, max_length=80)),
                (
                    "weight",
                    models.IntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                        verbose_name="weight in cn",
                    ),
                ),
                (
                    "price",
                    models.IntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000000),
                        ],
                        verbose_name="worth in cp",
                    ),
                ),
                ("identified", models.BooleanField(default=True)),
                ("true_name", models.CharField(blank=True, max_length=80)),
                ("notes", models.TextField(blank=True, max_length=2000)),
                (
                    "charges",
                    models.IntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                    ),
                ),
                (
                    "ability",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("str", "Strength"),
                            ("int", "Intelligence"),
                            ("wis", "Wisdom"),
                            ("dex", "Dexterity"),
                            ("con", "Constitution"),
                            ("cha", "Charisma"),
                        ],
                        max_length=3,
                        verbose_name="changes the score",
                    ),
                ),
                (
                    "ability_bonus",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-30),
                            django.core.validators.MaxValueValidator(30),
                        ],
                        verbose_name="by",
                    ),
                ),
                (
                    "heals",
                    models.CharField(
                        blank=True,
                        max_length=40,
                        validators=[campaign.characters.models.item.validate_dice],
                    ),
                ),
                (
                    "writing",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("magical", "Magical scroll"),
                            ("clerical", "Clerical scroll"),
                            ("druidic", "Druidic scroll"),
                            ("protection", "Protection scroll"),
                            ("book", "Spell book"),
                        ],
                        max_length=12,
                        verbose_name="is a",
                    ),
                ),
                (
                    "spells",
                    models.TextField(
                        blank=True, max_length=8000, verbose_name="spells, one a line"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="core.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="characters.character",
                    ),
                ),
                (
                    "stash",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="characters.stash",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="character_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="extra",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="extra_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="extravalue",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="extravalue_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="homebrew",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="homebrew_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="knownspell",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="knownspell_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="skill",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="skill_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="spoil",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="spoil_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="stash",
            constraint=models.UniqueConstraint(models.F("campaign"), name="one_stash_a_campaign"),
        ),
        migrations.AddConstraint(
            model_name="item",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="item_key"
            ),
        ),
    ]
