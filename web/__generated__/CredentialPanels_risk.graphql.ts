/**
 * @generated SignedSource<<1dd3803b26ae99f2c1176df2f1e27a6b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type CredentialPanels_risk$data = {
  readonly id: string;
  readonly leakedCredential: {
    readonly addresses: ReadonlyArray<string>;
    readonly breach: {
      readonly dataClasses: ReadonlyArray<string>;
      readonly description: string;
      readonly domain: string | null | undefined;
      readonly title: string;
      readonly uuid: string | null | undefined;
    };
    readonly breachedAt: string | null | undefined;
    readonly cleartext: {
      readonly " $fragmentSpreads": FragmentRefs<"Cleartext_access">;
    };
    readonly domain: {
      readonly value: string;
    } | null | undefined;
    readonly email: string;
    readonly hashes: ReadonlyArray<string>;
    readonly ipAddresses: ReadonlyArray<string>;
    readonly isAzure: boolean;
    readonly names: ReadonlyArray<string>;
    readonly passwords: ReadonlyArray<string>;
    readonly phoneNumbers: ReadonlyArray<string>;
    readonly sources: ReadonlyArray<string>;
    readonly usernames: ReadonlyArray<string>;
    readonly vins: ReadonlyArray<string>;
  } | null | undefined;
  readonly " $fragmentType": "CredentialPanels_risk";
};
export type CredentialPanels_risk$key = {
  readonly " $data"?: CredentialPanels_risk$data;
  readonly " $fragmentSpreads": FragmentRefs<"CredentialPanels_risk">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "CredentialPanels_risk",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "LeakedCredential",
      "kind": "LinkedField",
      "name": "leakedCredential",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "email",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "ScopeDomain",
          "kind": "LinkedField",
          "name": "domain",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "value",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "CredentialBreach",
          "kind": "LinkedField",
          "name": "breach",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "uuid",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "title",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "domain",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "description",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "dataClasses",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "breachedAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isAzure",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "sources",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "passwords",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "hashes",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "usernames",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "names",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "phoneNumbers",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "addresses",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "ipAddresses",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "vins",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "CleartextAccess",
          "kind": "LinkedField",
          "name": "cleartext",
          "plural": false,
          "selections": [
            {
              "args": null,
              "kind": "FragmentSpread",
              "name": "Cleartext_access"
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Risk",
  "abstractKey": null
};

(node as any).hash = "a9a30da0b92228f5ff2329b8dabe82fc";

export default node;
