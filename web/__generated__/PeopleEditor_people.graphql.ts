/**
 * @generated SignedSource<<454674460d8df1ecc7333e2bb55e45c4>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type IdentityType = "EMPLOYEE" | "EXTERNAL" | "MIXED";
import type { FragmentRefs } from "relay-runtime";
export type PeopleEditor_people$data = {
  readonly nodes: ReadonlyArray<{
    readonly department: string | null | undefined;
    readonly emails: ReadonlyArray<{
      readonly address: string;
      readonly id: string;
      readonly isPrivate: boolean;
    }>;
    readonly id: string;
    readonly identityType: IdentityType;
    readonly isVip: boolean;
    readonly name: string;
    readonly uuid: string;
    readonly " $fragmentSpreads": FragmentRefs<"EditPersonDrawer_person" | "PersonName_person">;
  }>;
  readonly pageInfo: {
    readonly currentPage: number;
    readonly lastPage: number;
  };
  readonly totalCount: number;
  readonly " $fragmentType": "PeopleEditor_people";
};
export type PeopleEditor_people$key = {
  readonly " $data"?: PeopleEditor_people$data;
  readonly " $fragmentSpreads": FragmentRefs<"PeopleEditor_people">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "PeopleEditor_people",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "totalCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "PageInfo",
      "kind": "LinkedField",
      "name": "pageInfo",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "currentPage",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "lastPage",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Person",
      "kind": "LinkedField",
      "name": "nodes",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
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
          "name": "name",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "department",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "identityType",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isVip",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "EmailAddress",
          "kind": "LinkedField",
          "name": "emails",
          "plural": true,
          "selections": [
            (v0/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "address",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "isPrivate",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "PersonName_person"
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "EditPersonDrawer_person"
        }
      ],
      "storageKey": null
    }
  ],
  "type": "PersonConnection",
  "abstractKey": null
};
})();

(node as any).hash = "5832c2330bf27abdbac5ef5a9e03f9bb";

export default node;
