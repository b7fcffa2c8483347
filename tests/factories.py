import factory
from django.contrib.auth.models import User

from campaign.characters.models import Character, Item
from campaign.core.capture import unrecorded
from campaign.core.models import Campaign, Game, Role, Seat
from campaign.tabletop.models import Creature


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("gm{}".format)
    password = factory.django.Password("ten foot pole")


class CampaignFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Campaign

    name = "The Sunless Hills"


class SeatFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Seat

    role = Role.PLAYER
    key = factory.LazyAttribute(lambda seat: f"seat{seat.name.lower()}")


class RecordFactory(factory.django.DjangoModelFactory):
    @classmethod
    def _create(cls, model_class, *args, **kwargs):
        with unrecorded():
            return super()._create(model_class, *args, **kwargs)


class GameFactory(RecordFactory):
    class Meta:
        model = Game

    key = "game"


class CreatureFactory(RecordFactory):
    class Meta:
        model = Creature

    key = factory.LazyAttribute(lambda creature: creature.name.lower())
    max_hp = 10
    hp = factory.SelfAttribute("max_hp")


class CharacterFactory(RecordFactory):
    class Meta:
        model = Character

    creature = factory.SubFactory(CreatureFactory, campaign=factory.SelfAttribute("..campaign"))
    key = factory.LazyAttribute(lambda character: f"sheet{character.creature.key}")
    class_key = "fighter"


class ItemFactory(RecordFactory):
    class Meta:
        model = Item

    campaign = factory.SelfAttribute("character.campaign")
    base = factory.SelfAttribute("name")
    equipped = True
