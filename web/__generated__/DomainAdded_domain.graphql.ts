/**
 * @generated SignedSource<<1f5e2156b133cab9b7e3e0e1e28205d6>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type DomainAdded_domain$data = {
  readonly company: {
    readonly scopeProfile: {
      readonly scanObstacle: string | null | undefined;
    } | null | undefined;
  } | null | undefined;
  readonly isVerified: boolean;
  readonly unicode: string;
  readonly verifiedThrough: string | null | undefined;
  readonly " $fragmentType": "DomainAdded_domain";
};
export type DomainAdded_domain$key = {
  readonly " $data"?: DomainAdded_domain$data;
  readonly " $fragmentSpreads": FragmentRefs<"DomainAdded_domain">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "DomainAdded_domain",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "unicode",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isVerified",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "verifiedThrough",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Company",
      "kind": "LinkedField",
      "name": "company",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "ScopeProfile",
          "kind": "LinkedField",
          "name": "scopeProfile",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "scanObstacle",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "ScopeDomain",
  "abstractKey": null
};

(node as any).hash = "5c2749a203d5bf2c5187b65ce4293a7d";

export default node;
