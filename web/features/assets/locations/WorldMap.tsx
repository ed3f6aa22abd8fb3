import { chakra } from '@chakra-ui/react';
import { geoNaturalEarth1, geoPath } from 'd3-geo';
import { alpha2ToNumeric } from 'i18n-iso-countries';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { feature } from 'topojson-client';
// The coarser atlas lacks Singapore, Hong Kong and other small places where much is hosted.
import atlas from 'world-atlas/countries-50m.json?raw';
import { countOf } from '../../../ui/format';
import { placeName } from '../labels';

const WIDTH = 960;
const HEIGHT = 450;
const ANTARCTICA = '010';

// eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- a bundled file, checked below
const world: Parameters<typeof feature>[0] = JSON.parse(atlas);
const borders = world.objects.countries;
if (borders?.type !== 'GeometryCollection') throw new Error('The atlas has no countries.');
const countries = feature(world, borders).features.filter(({ id }) => id !== ANTARCTICA);
const projection = geoNaturalEarth1().fitSize([WIDTH, HEIGHT], {
  type: 'FeatureCollection',
  features: countries,
});
const shape = geoPath(projection).digits(1);
const OUTLINES = countries.map((country) => ({ id: country.id, path: shape(country) ?? '' }));

export interface Place {
  id: string;
  country: string;
  city: string | null | undefined;
  latitude: number | null | undefined;
  longitude: number | null | undefined;
  addressCount: number;
  /** The list of its addresses. */
  to: string;
}

/** Without coordinates, the middle of the country's largest piece of land. */
function pointOf({ latitude, longitude, country }: Place): [number, number] | null {
  if (typeof latitude === 'number' && typeof longitude === 'number') {
    return projection([longitude, latitude]);
  }
  const [largest] = countries
    .filter(({ id }) => id && id === alpha2ToNumeric(country))
    .flatMap(({ geometry }) => {
      if (geometry.type === 'Polygon') return [geometry.coordinates];
      return geometry.type === 'MultiPolygon' ? geometry.coordinates : [];
    })
    .map((coordinates) => ({ type: 'Polygon' as const, coordinates }))
    .sort((left, right) => shape.area(right) - shape.area(left));
  return largest ? shape.centroid(largest) : null;
}

interface WorldMapProps {
  places: readonly Place[];
  activeId: string | undefined;
  onActivate: (id: string | undefined) => void;
}

export default function WorldMap({ places, activeId, onActivate }: WorldMapProps): ReactNode {
  const hosts = new Set(places.flatMap(({ country }) => alpha2ToNumeric(country) ?? []));
  const most = Math.max(...places.map(({ addressCount }) => addressCount));
  return (
    <chakra.svg
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      w="full"
      role="group"
      aria-label="Map of IP addresses"
      css={{
        '& path': { fill: 'bg.emphasized', stroke: 'bg.panel', strokeWidth: '0.6' },
        '& path[data-host=true]': { fill: 'brand.emphasized' },
        '& a': { outline: 'none' },
        '& circle': {
          fill: 'brand.solid',
          fillOpacity: 0.85,
          stroke: 'bg.panel',
          strokeWidth: '1.5',
        },
        '& a[data-active=true] circle': { fillOpacity: 1, stroke: 'fg', strokeWidth: '3' },
      }}
    >
      {OUTLINES.map(({ id, path }, index) => (
        <path key={index} d={path} data-host={hosts.has(String(id))} />
      ))}
      {places.map((place) => {
        const point = pointOf(place);
        if (!point) return null;
        const name = `${placeName(place)}: ${countOf(place.addressCount, 'address', 'addresses')}`;
        return (
          <Link
            key={place.id}
            to={place.to}
            aria-label={name}
            data-active={place.id === activeId}
            onMouseEnter={() => onActivate(place.id)}
            onMouseLeave={() => onActivate(undefined)}
            onFocus={() => onActivate(place.id)}
            onBlur={() => onActivate(undefined)}
          >
            <circle cx={point[0]} cy={point[1]} r={3 + 8 * Math.sqrt(place.addressCount / most)}>
              <title>{name}</title>
            </circle>
          </Link>
        );
      })}
    </chakra.svg>
  );
}
