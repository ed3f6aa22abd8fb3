/**
 * @generated SignedSource<<68e10be48a32ac995852a1579a0a10ae>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type CompanyPurgeInput = {
  id: string;
  name: string;
};
export type ArchiveDialogsPurgeMutation$variables = {
  input: CompanyPurgeInput;
};
export type ArchiveDialogsPurgeMutation$data = {
  readonly companyPurge: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type ArchiveDialogsPurgeMutation = {
  response: ArchiveDialogsPurgeMutation$data;
  variables: ArchiveDialogsPurgeMutation$variables;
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
    "concreteType": "CompanyPurgePayload",
    "kind": "LinkedField",
    "name": "companyPurge",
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
            "name": "field",
            "storageKey": null
          },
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
    "name": "ArchiveDialogsPurgeMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ArchiveDialogsPurgeMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "1dfb6f7f05a68c8b182ac06dbde71368",
    "id": null,
    "metadata": {},
    "name": "ArchiveDialogsPurgeMutation",
    "operationKind": "mutation",
    "text": "mutation ArchiveDialogsPurgeMutation(\n  $input: CompanyPurgeInput!\n) {\n  companyPurge(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "72639a95771cb23b6fc16a564ac2a428";

export default node;
