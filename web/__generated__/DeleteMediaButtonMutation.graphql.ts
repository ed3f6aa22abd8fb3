/**
 * @generated SignedSource<<5a107c5e2ca368e91c21961e57423c82>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type MediaDeleteInput = {
  id: string;
};
export type DeleteMediaButtonMutation$variables = {
  input: MediaDeleteInput;
};
export type DeleteMediaButtonMutation$data = {
  readonly mediaDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type DeleteMediaButtonMutation = {
  response: DeleteMediaButtonMutation$data;
  variables: DeleteMediaButtonMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "MediaDeletePayload",
    "kind": "LinkedField",
    "name": "mediaDelete",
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
    "name": "DeleteMediaButtonMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "DeleteMediaButtonMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "c82471b8dbf7abd28b36d0d3443e8537",
    "id": null,
    "metadata": {},
    "name": "DeleteMediaButtonMutation",
    "operationKind": "mutation",
    "text": "mutation DeleteMediaButtonMutation(\n  $input: MediaDeleteInput!\n) {\n  mediaDelete(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "b7f560590a3b0cb6a57703cf51968ea6";

export default node;
