/**
 * @generated SignedSource<<daeb901563d2445702cf3466bfa04013>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type confirmationsEndMutation$variables = {
  id: string;
};
export type confirmationsEndMutation$data = {
  readonly vipProfileDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type confirmationsEndMutation = {
  response: confirmationsEndMutation$data;
  variables: confirmationsEndMutation$variables;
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
    "alias": null,
    "args": [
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
    "concreteType": "VipProfileDeletePayload",
    "kind": "LinkedField",
    "name": "vipProfileDelete",
    "plural": false,
    "selections": [
      {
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
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "confirmationsEndMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "confirmationsEndMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "ac3b01e26c8baa4a23f3cf5e8b40d88b",
    "id": null,
    "metadata": {},
    "name": "confirmationsEndMutation",
    "operationKind": "mutation",
    "text": "mutation confirmationsEndMutation(\n  $id: ID!\n) {\n  vipProfileDelete(input: {vipProfileId: $id}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "c8b4d49664a908daa2bdfe0b2a925406";

export default node;
