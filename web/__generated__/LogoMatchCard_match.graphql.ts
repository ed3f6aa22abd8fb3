/**
 * @generated SignedSource<<81aa1ccc9980cd97689a6cd46c578bb9>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type LogoMatchCard_match$data = {
  readonly brandImage: {
    readonly label: string;
    readonly media: {
      readonly thumbnailUrl: string | null | undefined;
    } | null | undefined;
  } | null | undefined;
  readonly firstSeenAt: string;
  readonly imageUrl: string;
  readonly likeness: number;
  readonly lookAlike: {
    readonly unicodeDomain: string;
    readonly " $fragmentSpreads": FragmentRefs<"LookAlikeDrawer_lookAlike">;
  } | null | undefined;
  readonly preview: string;
  readonly " $fragmentType": "LogoMatchCard_match";
};
export type LogoMatchCard_match$key = {
  readonly " $data"?: LogoMatchCard_match$data;
  readonly " $fragmentSpreads": FragmentRefs<"LogoMatchCard_match">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "LogoMatchCard_match",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "imageUrl",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "preview",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "likeness",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "firstSeenAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "BrandImage",
      "kind": "LinkedField",
      "name": "brandImage",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "label",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Media",
          "kind": "LinkedField",
          "name": "media",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "thumbnailUrl",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "LookAlike",
      "kind": "LinkedField",
      "name": "lookAlike",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "unicodeDomain",
          "storageKey": null
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "LookAlikeDrawer_lookAlike"
        }
      ],
      "storageKey": null
    }
  ],
  "type": "LogoMatch",
  "abstractKey": null
};

(node as any).hash = "b251d979efd3908188ec71a77c28851c";

export default node;
