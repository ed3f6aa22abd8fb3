/**
 * @generated SignedSource<<1fc5425db1da5fa67eb61cc6544ef516>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type VipSettingsScreenImageMutation$variables = {
  id: string;
};
export type VipSettingsScreenImageMutation$data = {
  readonly vipProfileImageRemove: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
    readonly vipProfile: {
      readonly person: {
        readonly imageUrl: string | null | undefined;
      } | null | undefined;
    } | null | undefined;
  };
};
export type VipSettingsScreenImageMutation = {
  response: VipSettingsScreenImageMutation$data;
  variables: VipSettingsScreenImageMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "id"
  }
],
v1 = [
  {
    "fields": [
      {
        "kind": "Variable",
        "name": "vipProfileId",
        "variableName": "id"
      }
    ],
    "kind": "ObjectValue",
    "name": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "imageUrl",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "VipSettingsScreenImageMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "VipProfilePayload",
        "kind": "LinkedField",
        "name": "vipProfileImageRemove",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "VipProfile",
            "kind": "LinkedField",
            "name": "vipProfile",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "Person",
                "kind": "LinkedField",
                "name": "person",
                "plural": false,
                "selections": [
                  (v2/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "VipSettingsScreenImageMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "VipProfilePayload",
        "kind": "LinkedField",
        "name": "vipProfileImageRemove",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "VipProfile",
            "kind": "LinkedField",
            "name": "vipProfile",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "Person",
                "kind": "LinkedField",
                "name": "person",
                "plural": false,
                "selections": [
                  (v2/*:: as any*/),
                  (v4/*:: as any*/)
                ],
                "storageKey": null
              },
              (v4/*:: as any*/)
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "22f2ba34babcf33f317eac3f67788c94",
    "id": null,
    "metadata": {},
    "name": "VipSettingsScreenImageMutation",
    "operationKind": "mutation",
    "text": "mutation VipSettingsScreenImageMutation(\n  $id: ID!\n) {\n  vipProfileImageRemove(input: {vipProfileId: $id}) {\n    vipProfile {\n      person {\n        imageUrl\n        id\n      }\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "65d7c45bc9e06fe607bd5de3ae61636e";

export default node;
