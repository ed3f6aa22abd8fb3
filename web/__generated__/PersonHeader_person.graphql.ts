/**
 * @generated SignedSource<<5b7c76717dece9c653f176cdf0f94939>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Grade = "A" | "B" | "C" | "D";
export type IdentityType = "EMPLOYEE" | "EXTERNAL" | "MIXED";
import type { FragmentRefs } from "relay-runtime";
export type PersonHeader_person$data = {
  readonly department: string | null | undefined;
  readonly emails: ReadonlyArray<{
    readonly address: string;
  }>;
  readonly identityType: IdentityType;
  readonly imageUrl: string | null | undefined;
  readonly name: string;
  readonly summary: {
    readonly isByModel: boolean;
    readonly text: string;
  };
  readonly threatScore: {
    readonly grade: Grade;
    readonly value: number;
  } | null | undefined;
  readonly uuid: string;
  readonly vipProfile: {
    readonly isOwn: boolean;
    readonly uuid: string;
  } | null | undefined;
  readonly withheldEmailCount: number;
  readonly " $fragmentType": "PersonHeader_person";
};
export type PersonHeader_person$key = {
  readonly " $data"?: PersonHeader_person$data;
  readonly " $fragmentSpreads": FragmentRefs<"PersonHeader_person">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "PersonHeader_person",
  "selections": [
    (v0/*:: as any*/),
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
      "name": "imageUrl",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "withheldEmailCount",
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
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "address",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "PersonSummary",
      "kind": "LinkedField",
      "name": "summary",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "text",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isByModel",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "PersonScore",
      "kind": "LinkedField",
      "name": "threatScore",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "grade",
          "storageKey": null
        },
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
      "concreteType": "VipProfile",
      "kind": "LinkedField",
      "name": "vipProfile",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isOwn",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Person",
  "abstractKey": null
};
})();

(node as any).hash = "5837fecdecb6529c615056d62aa91176";

export default node;
